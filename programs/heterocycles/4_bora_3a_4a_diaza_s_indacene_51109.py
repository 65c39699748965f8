"""A compound with a 4-bora-3a,4a-diaza-s-indacene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51109",
    "4-bora-3a,4a-diaza-s-indacene",
    exact=True,
    scope="contains",
    within=("dipyrrins", "organic heterotricyclic compound"),
    screen="[#6]1~[#6]~[#6]~[#7]2~[#5]~[#7]3~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "4-bora-3a,4a-diaza-s-indacene", "C1CCN2BN3CCCC3CC12").decide()
