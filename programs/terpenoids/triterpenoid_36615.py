"""A terpenoid with a C30 skeleton, or one of its degraded or extended families."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.natural_products import (
    terpenoid_sized,
)
from molkind.chem.steroids import steroids


@program("CHEBI:36615", "triterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("limonoid"),
        molecule.verdict("quassinoid"),
        molecule.verdict("hopanoid"),
    ):
        if family:
            return family
    for steroid in steroids(molecule):
        sites = steroid.methyl_sites
        if sites.count(4) == 2 and 14 in sites and len(sites) == 5:
            return yes("has the five methyl groups of a tetracyclic triterpene", steroid.atoms)
        if 14 not in sites:
            return no("is a steroid that has lost the methyl groups of a triterpene", steroid.atoms)
    return terpenoid_sized(molecule, "triterpene", (29, 30, 31))
