"""Has a trifluoroacetamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:145723",
    "trifluoroacetamide",
    exact=True,
    scope="contains",
    within=("organofluorine compound", "carboxamide"),
    screen="C(=O)(C(F)(F)F)[#7X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "trifluoroacetamide group", "C(=O)(C(F)(F)F)[#7X3]")
