"""The anion of a conjugate of a cholanic acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_positions import steroid_parent


@program(
    "CHEBI:131879",
    "cholanic acid conjugate anion",
    exact=True,
    scope="is",
    within="bile acid conjugate",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("is not an anion")
    return steroid_parent(molecule, "cholane")
