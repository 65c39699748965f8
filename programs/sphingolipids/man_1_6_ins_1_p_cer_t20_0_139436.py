"""A mannosylinositol phosphorylceramide of the straight, saturated (2S,3S)-4-hydroxy C20 base."""

from molkind.chem import Molecule, Verdict, no, program, yes

BASE = "C(=O)[NH][C@@H]([CH2]OP)[C@H]([OH])[CH]([OH])" + "[CH2]" * 15 + "[CH3]"


@program(
    "CHEBI:139436",
    "Man-1-6-Ins-1-P-Cer(t20:0)",
    exact=True,
    scope="is",
    within="mannosylinositol phosphorylceramide",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(BASE)):
        return no("has a base other than a straight, saturated (2S,3S)-4-hydroxy one of 20 carbons")
    if molecule.has("N[C@@H](COP)[C@H](O)[C@@H](O)C"):
        return no("has C-4 of its base inverted from the natural configuration", atoms)
    return yes("is a mannosylinositol phosphorylceramide of C20 phytosphingosine", atoms)
