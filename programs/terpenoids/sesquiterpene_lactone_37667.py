"""A sesquiterpenoid with a lactone ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program(
    "CHEBI:37667", "sesquiterpene lactone", exact=False, scope="contains", within="sesquiterpenoid"
)
def classify(molecule: Molecule) -> Verdict:
    return carrying(
        molecule, molecule.verdict("sesquiterpenoid"), "lactone ring", "[#6;R](=O)@[#8;R]"
    )
