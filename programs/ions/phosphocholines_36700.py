"""Has a phosphocholine group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:36700",
    "phosphocholines",
    exact=True,
    scope="contains",
    within=("choline ester", "phosphoric ester", "organic phosphate"),
    screen="[NX4+]([CH3])([CH3])([CH3])[CH2][CH2]O[PX4](=[O,S])([O,S])O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "phosphocholine group",
        "[NX4+]([CH3])([CH3])([CH3])[CH2][CH2]O[PX4](=[O,S])([O,S])O",
    )
