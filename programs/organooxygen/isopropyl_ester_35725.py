"""Has the isopropyl ester of a carboxylic acid; a carbamate or carbonate is not one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOACYL, group_verdict


@program(
    "CHEBI:35725",
    "isopropyl ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="C(=O)O[CH]([CH3])[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "isopropyl ester group", f"{CARBOACYL}O[CH]([CH3])[CH3]")
