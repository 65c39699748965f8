"""A phosphate or diphosphate ester of a C10 terpene alcohol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying, terpenoid_sized


@program(
    "CHEBI:25412",
    "monoterpenyl phosphate",
    exact=False,
    scope="contains",
    within="terpenyl phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    frame = terpenoid_sized(molecule, "monoterpene", (10,))
    return carrying(molecule, frame, "phosphate group", "COP=O")
