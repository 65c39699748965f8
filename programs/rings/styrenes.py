"""A benzene ring that bears a C=C group, unless that group is the link of a stilbene."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene

VINYLIC = "C=!@[C;!$(C-!@c1ccccc1)]"


@program(
    "CHEBI:26799",
    "styrenes",
    exact=True,
    scope="contains",
    within="benzenes",
    screen="c1ccccc1C=!@C",
)
def classify(molecule: Molecule) -> Verdict:
    found = benzene(molecule).pick(is_free, "only within a larger ring system")
    return found.bearing("vinylic group outside a stilbene", VINYLIC).decide()
