"""An ester of a necine, the 1-hydroxymethylpyrrolizidine base, or of its opened form."""

from molkind.chem import Molecule, Verdict, no, program, yes

NECINES = {
    "a necine": "O=CO[CH2]C1~C[CH2]N2[CH2]CC[CH]12",
    "otonecine, a necine opened between N-4 and C-8": "O=CO[CH2]C1=CCN([CH3])CCC(O)C1=O",
}


@program(
    "CHEBI:38521",
    "pyrrolizine alkaloid",
    exact=False,
    scope="contains",
    within="alkaloid",
    screen="O=CO[CH2][C;R]~[C;R][CH2][N;R]",
)
def classify(molecule: Molecule) -> Verdict:
    for noun, smarts in NECINES.items():
        if atoms := molecule.find(smarts):
            return yes(f"is an ester of {noun}", atoms)
    return no("is not an ester of a necine base")
