"""A terpenoid with a C30 skeleton, or one of its degraded or extended families."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpenoid_sized
from molkind.chem.terpenoids.steroids import steroids

# Rings that come from an amino acid, a polyketide or shikimate.
OTHER_ORIGIN = (
    "[#6]~[#7;R]",
    "c1(=O)cccco1",
    "c1(O)cc(O)ccc1",
    "c1(O)ccc(O)cc1",
    "c1[cH][cH][cH][cH][cH]1",
    "C1(=O)C=CC(=O)C=C1",
)


@program("CHEBI:36615", "triterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    family = (
        molecule.verdict("limonoid")
        or molecule.verdict("quassinoid")
        or molecule.verdict("hopanoid")
    )
    if family:
        return family
    for steroid in steroids(molecule):
        sites = steroid.methyl_sites
        if sites.count(4) == 2 and 14 in sites and len(sites) == 5:
            return yes("has the five methyl groups of a tetracyclic triterpene", steroid.atoms)
        if 14 not in sites:
            return no("is a steroid that has lost the methyl groups of a triterpene", steroid.atoms)
    sized = terpenoid_sized(molecule, "triterpene", (29, 30, 31))
    if sized and (other := molecule.anchors(*OTHER_ORIGIN).intersection(sized.atoms)):
        return no("owes part of its skeleton to an amino acid or a polyketide", other)
    return sized
