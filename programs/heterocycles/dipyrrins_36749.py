"""Two pyrrole rings linked by a methine group, outside a porphyrin or a like macrocycle."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays

BETA = "[#6X3;!$(c1ccccc1)]"
DIPYRRIN = f"[#7]1~[#6X3]~{BETA}~{BETA}~[#6X3]~1~[#6X3;!$(*=O)]~[#6X3]1~{BETA}~{BETA}~[#6X3]~[#7]~1"


@program("CHEBI:36749", "dipyrrins", exact=True, scope="contains", screen=DIPYRRIN)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(DIPYRRIN)
    if not atoms:
        return no("has no dipyrrin skeleton")
    larger = [array.atoms for array in pyrrole_arrays(molecule) if array.cyclic]
    if own := atoms.difference(*larger):
        return yes("has a dipyrrin skeleton", own)
    return no("has a dipyrrin skeleton only within a macrocycle of pyrrole rings", atoms)
