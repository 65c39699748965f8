"""Has a carbon-chalcogen bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import CHALCOGENS, carbon_bond_verdict


@program(
    "CHEBI:36962",
    "organochalcogen compound",
    exact=True,
    scope="contains",
    within=("chalcogen molecular entity", "heteroorganic entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, CHALCOGENS, "chalcogen")
