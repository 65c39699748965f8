"""Two or more sugar residues joined by glycosidic bonds, modified or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycans


@program(
    "CHEBI:167559",
    "glycan",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(glycans(molecule), "glycosidic bond between sugars", lambda glycan: glycan.size > 1)
