"""An ester of gallic acid whose ring has no further substituent."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37576",
    "gallate ester",
    exact=True,
    scope="contains",
    within=("benzenetriol", "benzoate ester"),
    screen="OC(=O)c1[cH]c([OH])c([OH])c([OH])[cH]1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "galloyl ester group",
        "[CX3](=O)([OX2][#6;!$(C=O)])c1[cH]c([OH])c([OH])c([OH])[cH]1",
    )
