"""A lactam whose ring has six members."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:77727",
    "delta-lactam",
    exact=True,
    scope="contains",
    within="lactam",
    screen="O=[#6]1~[#7]~*~*~*~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return ring(
        molecule, "delta-lactam", "[#7X3]1~[#6X3;$(*=[OX1])]~[#6]~*~*~*~1", drawn=True
    ).decide()
