"""A sesquiterpene lactone with a germacrane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program(
    "CHEBI:73011",
    "germacranolide",
    exact=True,
    scope="contains",
    within="germacrane sesquiterpenoid",
)
def classify(molecule: Molecule) -> Verdict:
    return carrying(
        molecule,
        molecule.verdict("germacrane sesquiterpenoid"),
        "lactone ring",
        "[#6;R](=O)@[#8;R]",
    )
