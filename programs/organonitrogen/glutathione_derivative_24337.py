"""A compound with the gamma-glutamyl-cysteinyl-glycine skeleton of glutathione, changed in some
way.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import group_verdict


@program(
    "CHEBI:24337",
    "glutathione derivative",
    exact=True,
    scope="contains",
    screen="NC(CCC(=O)NC(C[#16])C(=O)NCC=O)C=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "glutathione skeleton", "NC(CCC(=O)NC(C[#16])C(=O)NCC=O)C=O")
