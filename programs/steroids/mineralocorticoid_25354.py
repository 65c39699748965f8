"""A 21-oxygenated 3,20-dioxopregnane with a feature that favours salt retention: no oxygen at
C-11 and C-17, an oxidised C-18, or a 9-fluorine that no change at C-1 or C-16 offsets.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:25354", "mineralocorticoid", exact=False, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if not (
            steroid.name == "pregnane"
            and steroid.has_atom("C=O", 3)
            and steroid.has_atom("C=O", 20)
            and steroid.has_atom("[CH2][OX2]", 21)
            and all(steroid.has_atom("[CH2]", at) for at in (1, 2, 6, 7, 12, 15, 16))
        ):
            continue
        if steroid.has_atom("[CH2]", 11) and steroid.has_atom("[CH]", 17):
            return yes("has the ketol and skeleton of 11-deoxycorticosterone", steroid.atoms)
        if steroid.double_bond(4, 5) and steroid.has_atom("C~O", 18):
            return yes("is a corticosteroid oxidised at C-18, as aldosterone is", steroid.atoms)
        if steroid.double_bond(4, 5) and steroid.groups("F", 9):
            return yes("is a 9-fluoro corticosteroid unchanged at C-1 and C-16", steroid.atoms)
    return no(
        "is no 3-oxo pregnane ketol of the 11,17-dideoxy, 18-oxygenated or plain 9-fluoro kind"
    )
