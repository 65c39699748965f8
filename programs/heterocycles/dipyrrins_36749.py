"""A compound with a dipyrrin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:36749",
    "dipyrrins",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6X3]~[#6X3;!$(c1ccccc1)]~[#6X3;!$(c1ccccc1)]~[#6X3]~1~[#6X3;!$(*=O)]~[#6X3]1~[#6X3;!$(c1ccccc1)]~[#6X3;!$(c1ccccc1)]~[#6X3]~[#7]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "dipyrrin",
        "[#7]1~[#6X3]~[#6X3;!$(c1ccccc1)]~[#6X3;!$(c1ccccc1)]~[#6X3]~1~[#6X3;!$(*=O)]~[#6X3]1~[#6X3;!$(c1ccccc1)]~[#6X3;!$(c1ccccc1)]~[#6X3]~[#7]~1",
        drawn=True,
    ).decide()
