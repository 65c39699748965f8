"""A flavan with five or more hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:72584", "pentahydroxyflavan", exact=True, scope="contains", within="hydroxyflavan")
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavan")
        .bearing("hydroxy group", "[OX2H]", count=5, or_more=True)
        .decide()
    )
