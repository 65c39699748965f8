"""A phosphate or diphosphate ester of a terpene alcohol."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.natural_products import carrying


@program(
    "CHEBI:26875",
    "terpenyl phosphate",
    exact=False,
    scope="contains",
    within="terpenoid",
    screen="COP",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("P[O-]"):
        return no("is an anion")
    return carrying(molecule, molecule.verdict("terpenoid"), "phosphate group", "COP=O")
