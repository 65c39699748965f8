"""A prostaglandin with hydroxy groups on C-9 and C-11, and its chains drawn as in nature."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import is_natural, prostanoids

REDUCED = "[O,N][CH2]C~C~C~C~C~C[C@H]1[CH1]([OH])[CH2][CH1]([OH])[C@@H]1C~C~C~C"
WANTED = "the prostanoic skeleton with a 9,11-dihydroxy ring"


@program(
    "CHEBI:26340",
    "prostaglandins F",
    exact=True,
    scope="is",
    screen="[CH1]1[CH1]([OH])[CH2][CH1]([OH])[CH1]1",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    if atoms := molecule.find(REDUCED):
        return yes(
            "is an alcohol or amine with the prostane skeleton and a 9,11-dihydroxy ring", atoms
        )
    units = [unit for unit in prostanoids(molecule) if unit.ring == "F"]
    for unit in filter(is_natural, units):
        return yes(f"has {WANTED}, in a C{unit.chain.carbons} acyl group", unit.chain.skeleton)
    return no("is not drawn with its two chains as in nature" if units else f"lacks {WANTED}")
