"""A terpenoid with a C20 skeleton, which may have lost or gained a carbon."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.natural_products import terpenoid_sized


@program("CHEBI:23849", "diterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    if degraded := molecule.verdict("quassinoid"):
        return no(
            "has the C20 skeleton of a quassinoid, which is a degraded triterpene", degraded.atoms
        )
    if gibberellin := molecule.verdict("gibberellin"):
        return gibberellin
    return terpenoid_sized(molecule, "diterpene", (19, 20))
