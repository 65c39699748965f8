"""A partly aromatic tetracene with two oxo groups across one of its rings."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.acenes import tetracenes


@program(
    "CHEBI:51286",
    "tetracenequinones",
    exact=True,
    scope="contains",
    within="organic polycyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]3~[#6]~[#6]4~[#6]~[#6]~[#6]~[#6]~[#6]~4~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    found = tetracenes(molecule)
    return (
        found.bearing("oxo group", "[OX1;$(O=*)]", at=(1, 4)).decide()
        or found.bearing("oxo group", "[OX1;$(O=*)]", at=(5, 12)).decide()
    )
