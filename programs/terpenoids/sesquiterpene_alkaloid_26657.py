"""A dihydroagarofuran esterified with a pyridine acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program(
    "CHEBI:26657",
    "sesquiterpene alkaloid",
    exact=False,
    scope="contains",
    within="dihydroagarofuran sesquiterpenoid",
)
def classify(molecule: Molecule) -> Verdict:
    frame = molecule.verdict("dihydroagarofuran sesquiterpenoid")
    return carrying(molecule, frame, "ester of a pyridine acid", "COC(=O)c1cnccc1")
