"""A compound with a cephem skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38311",
    "cephem",
    exact=True,
    scope="contains",
    within=("beta-lactam", "organosulfur heterocyclic compound", "organic heterobicyclic compound"),
    screen=("S1CC=CN2C(=O)CC12", "S1C=CCN2C(=O)CC12"),
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "cephem", "S1CC=CN2C(=O)CC12", "S1C=CCN2C(=O)CC12", drawn=True
    ).decide()
