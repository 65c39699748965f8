"""A partly aromatic tetracene with two oxo groups across one of its rings."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.acenes import tetracenes
from molkind.chem.rings.core_traits import has_no_carbocycle_fused


@program(
    "CHEBI:51286",
    "tetracenequinones",
    exact=True,
    scope="contains",
    within="organic polycyclic compound",
    screen="O=[#6]1~[#6]~[#6]~[#6](=O)~[#6;x{3-}]~[#6;x{3-}]~1",
)
def classify(molecule: Molecule) -> Verdict:
    found = tetracenes(molecule).pick(
        has_no_carbocycle_fused, "only within a larger system of carbon rings"
    )
    return (
        found.bearing("oxo group", "[OX1;$(O=*)]", at=(1, 4)).decide()
        or found.bearing("oxo group", "[OX1;$(O=*)]", at=(5, 12)).decide()
    )
