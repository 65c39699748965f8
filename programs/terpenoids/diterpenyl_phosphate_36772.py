"""A phosphate or diphosphate ester of a C20 terpene alcohol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying, terpenoid_sized


@program(
    "CHEBI:36772",
    "diterpenyl phosphate",
    exact=False,
    scope="contains",
    within="terpenyl phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    frame = terpenoid_sized(molecule, "diterpene", (20,))
    return carrying(molecule, frame, "phosphate group", "COP=O")
