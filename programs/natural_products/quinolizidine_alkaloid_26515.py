"""An alkaloid built on a quinolizidine that comes from lysine, not from an arylethylamine."""

from molkind.chem import Molecule, Verdict, no, program, yes

SKELETONS = {
    "a lupinine skeleton": "[O,N,S][CH2][CH]1[CH2][CH2][CH2]N2[CH2][CH2][CH2][CH2][CH]12",
    "a sparteine skeleton": "C1~C~C~C~C2C3CC(CN12)C1~C~C~C~CN1C3",
    "a matrine skeleton": "C1CCC2CN3CC~C~CC3C3CCCN1C23",
    "a lycopodane skeleton": "C1CC2CCC3CCCN4CCC~C2C34C1",
    "a 4-arylquinolizidine skeleton": "c-[CH]1[CH2]CC[CH]2[CH2][CH2][CH2][CH2]N12",
    "a 4-furylquinolizidine skeleton": "o1ccc(c1)[CH]1CCC(C)[CH]2CCCCN12",
}


@program(
    "CHEBI:26515",
    "quinolizidine alkaloid",
    exact=False,
    scope="contains",
    screen="C1~C~C~C~N2~C~C~C~C~C~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    if cation := molecule.anchors("[N+;!H0]"):
        return no("is the cation of an alkaloid, not the base", cation)
    for noun, smarts in SKELETONS.items():
        if atoms := molecule.find(smarts):
            return yes(f"has {noun}", atoms)
    return no("has no lupin, lycopodium or arylquinolizidine skeleton")
