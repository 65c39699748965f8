"""A cation of a mycinolide, a 16-membered macrolide, with protonated desosamine on O-5.

The ring has its natural configuration. C-21 is a methyl group, or bears hydroxy or a 6-deoxyallose.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

DESOSAMINYLOXY = "O[C@@H]2O[C@H]([CH3])[CH2][C@H]([NH+]([CH3])[CH3])[C@H]2O"
# C-10 to C-13 are olefinic, reduced or epoxidised.
DIENE = "~".join(["[C;$([CH]=C),H2,$([CH]1OC1)]"] * 4)
RING = (
    f"C[CH2][C@H]1OC(=O)[CH]=[CH][C@H]([CH3])[C@@H]({DESOSAMINYLOXY})"
    f"[C@@H]([CH3])[CH2][C@@H]([CH3])C(=O){DIENE}"
)
C14 = ("[C@@H]1", "C1([OH])")
C21 = ("[CH3]", "[CH2][OH]", "[CH2]O[C@@H]3O[C@H]([CH3])[C@@H](O)[C@@H](O)[C@H]3O")
SKELETONS = tuple(f"{RING}{centre}{branch}" for centre in C14 for branch in C21)


@program("CHEBI:63309", "mycinamicin cation", exact=True, scope="is", within="organic cation")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(*SKELETONS)
    if not atoms:
        return no("lacks the mycinolide macrolactone with protonated desosamine on O-5")
    if foreign := molecule.anchors("[!#1;!#6;!#8]") - atoms:
        return no("has a mycinamicin skeleton with a further heteroatom other than oxygen", foreign)
    return yes("has a mycinolide macrolactone with protonated desosamine on O-5", atoms)
