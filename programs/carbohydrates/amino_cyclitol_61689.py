"""A cyclitol in which an amino group stands for a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitols


@program(
    "CHEBI:61689",
    "amino cyclitol",
    exact=True,
    scope="contains",
    screen=("NC1CCCC1", "NC1CCCCC1", "NC1C=CCCC1", "NC1CC=CCC1", "NC1CCCCCC1", "NC1C=CCC1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        cyclitols(molecule),
        "cyclitol ring with an amino group",
        lambda ring: molecule.anchors("N").intersection(ring.nitrogens),
    )
