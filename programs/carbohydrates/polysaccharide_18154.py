"""More than ten glycosidically linked residues, amino sugars too, with no aglycone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycans


@program(
    "CHEBI:18154",
    "polysaccharide",
    exact=False,
    scope="is",
    within="organooxygen compound",
    screen=("[CX4]([OX2])C~[O,N]", "[OX2,SX2]1C~C~C~C1", "[OX2,SX2]1C~C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycans(molecule),
        "free glycan of more than ten residues",
        lambda glycan: glycan.size > 10 and not glycan.aglycone,
    )
