"""A prostanoic acid derivative with a 9,11-dihydroxy ring and its chains drawn as in nature; C-1
may be reduced to an alcohol or amine.
"""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.lipids.prostanoids import prostaglandin_with

REDUCED = "[O,N][CH2]C~C~C~C~C~C[C@H]1[CH1]([OH])[CH2][CH1]([OH])[C@@H]1C~C~C~C"


@program(
    "CHEBI:26340",
    "prostaglandins F",
    exact=True,
    scope="is",
    screen="[CH1]1[CH1]([OH])[CH2][CH1]([OH])[CH1]1",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.charge and (atoms := molecule.find(REDUCED)):
        return yes(
            "is an alcohol or amine with the prostane skeleton and a 9,11-dihydroxy ring", atoms
        )
    return prostaglandin_with(molecule, "F", natural=True)
