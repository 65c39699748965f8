"""A terpenoid with a C30 skeleton, or one of its degraded or extended families."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.natural_products import terpenoid_sized


@program("CHEBI:36615", "triterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("limonoid"),
        molecule.verdict("quassinoid"),
        molecule.verdict("hopanoid"),
    ):
        if family:
            return family
    return terpenoid_sized(molecule, "triterpene", (29, 30, 31))
