"""An aurone with a phenolic hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:85970", "hydroxyaurone", exact=True, scope="contains", within=("aurones", "phenols")
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "benzylidenecoumaranone").bearing_all(bears("hydroxy", on="c")).decide()
    )
