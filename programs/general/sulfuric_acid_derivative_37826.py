"""Has a sulfuryl group between two heteroatoms."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37826",
    "sulfuric acid derivative",
    exact=True,
    scope="contains",
    within="sulfur oxoacid derivative",
    screen="[SX4](=O)(=O)([#7,#8,F,Cl,Br,I,SX2,SX1])[#7,#8,F,Cl,Br,I,SX2,SX1]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "sulfuryl group| between two heteroatoms",
        "[SX4](=O)(=O)([#7,#8,F,Cl,Br,I,SX2,SX1])[#7,#8,F,Cl,Br,I,SX2,SX1]",
    )
