"""A compound with a porphyrin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26214",
    "porphyrins",
    exact=True,
    scope="contains",
    within="cyclic tetrapyrrole",
    screen="[#6]1~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6]~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6]~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6]~[#6]2~[#6]~[#6]~[#6]~1~[#7]~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "porphyrin", "C1C2CCC(N2)CC2CCC(N2)CC2CCC(N2)CC2CCC1N2").decide()
