"""An inositol phosphomannosylinositol phosphoceramide whose base is C18 phytosphingosine."""

from molkind.chem import Molecule, Verdict, no, program, yes

BASE = "C(=O)[NH][C@@H]([CH2]OP)[C@H]([OH])[CH]([OH])" + "[CH2]" * 13 + "[CH3]"


@program(
    "CHEBI:139529",
    "inositol phosphomannosylinositol-1-phospho-N-acylphytosphingosine",
    exact=True,
    scope="is",
    within="inositol phosphomannosylinositol phosphoceramide",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(BASE)):
        return no("has a base other than a straight, saturated (2S,3S)-4-hydroxy one of 18 carbons")
    if molecule.has("N[C@@H](COP)[C@H](O)[C@@H](O)C"):
        return no("has C-4 of its base inverted from the natural configuration", atoms)
    return yes("is an inositol phosphomannosylinositol phosphoceramide of phytosphingosine", atoms)
