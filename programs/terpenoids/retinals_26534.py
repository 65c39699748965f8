"""A retinoid whose side chain ends in an aldehyde."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program("CHEBI:26534", "retinals", exact=False, scope="contains", within="retinoid")
def classify(molecule: Molecule) -> Verdict:
    return carrying(
        molecule, molecule.verdict("retinoid"), "terminal aldehyde group", "[CH](=O)C~C([CH3])C=C"
    )
