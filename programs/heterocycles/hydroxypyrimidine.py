"""A pyrimidine, or a hydrogenated pyrimidinone, with a hydroxy group on a ring carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:38340",
    "hydroxypyrimidine",
    exact=True,
    scope="contains",
    within="pyrimidines",
    screen="[#6;R][OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(molecule, "pyrimidine").unfused().bearing_all(bears("hydroxy", on="[#6]")).decide()
