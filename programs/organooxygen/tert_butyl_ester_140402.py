"""Has the tert-butyl ester of a carboxylic acid; a Boc carbamate is not one."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOACYL, group_verdict


@program(
    "CHEBI:140402",
    "tert-butyl ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen="C(=O)OC([CH3])([CH3])[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "tert-butyl ester group", f"{CARBOACYL}OC([CH3])([CH3])[CH3]")
