"""A compound with a penam skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:35992",
    "penams",
    exact=True,
    scope="contains",
    within=("beta-lactam", "organosulfur heterocyclic compound", "organic heterobicyclic compound"),
    screen="S1CCN2C(=O)CC12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "penam", "S1CCN2C(=O)CC12", drawn=True).decide()
