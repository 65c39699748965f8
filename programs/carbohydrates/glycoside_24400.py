"""A sugar bound by its anomeric carbon, through oxygen or sulfur, to an aglycone or another
sugar.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program(
    "CHEBI:24400",
    "glycoside",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(glycoside_residues(molecule), "glycosidically bound sugar")
