"""A terpenoid with a C15 skeleton, which may have lost or gained a carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.natural_products import terpenoid_sized


@program("CHEBI:26658", "sesquiterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    return terpenoid_sized(molecule, "sesquiterpene", (14, 15))
