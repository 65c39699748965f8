"""Has the gamma-glutamyl-cysteinyl-glycine skeleton, with its sulfur uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:24337",
    "glutathione derivative",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="NC(CCC(=O)NC(C[#16])C(=O)NCC=O)C=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "glutathione skeleton", "NC(CCC(=O)NC(C[#16+0])C(=O)NCC=O)C=O")
