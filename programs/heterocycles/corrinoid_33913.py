"""A compound with a corrin skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:33913",
    "corrinoid",
    exact=True,
    scope="contains",
    within="cyclic tetrapyrrole",
    screen="[#6]1~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6]~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6]~[#6]2~[#6]~[#6]~[#6]~1~[#7]~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "corrin", "C1C2CCC(N2)C2CCC(N2)CC2CCC(N2)CC2CCC1N2").decide()
