"""An erythronolide with protonated desosamine at O-5 and mycarose or cladinose at O-3, changed only
by the biosynthetic steps: hydroxylation at C-12 or the C-2 methyl, and closure to an orthoester.
"""

from itertools import product

from molkind.chem import Molecule, Verdict, no, program, yes

DESOSAMINYL = "O[C@@H]2O[C@H](C)C[C@H]([NH+](C)C)[C@H]2O"
# C-2 and C-3 with the neutral sugar.
GLYCOSIDES = tuple(
    glycoside
    for oxygen in ("O", "OC")
    for glycoside in (
        f"[C@H](C)[C@@H](O[C@H]2C[C@@](C)({oxygen})[C@@H](O)[C@H](C)O2)",
        f"[C@H](CO)[C@@H](O[C@H]2C[C@@](C)({oxygen})[C@@H](O)[C@H](C)O2)",
        f"[C@@H]2CO[C@@]3(C[C@@](C)({oxygen})[C@@H](O)[C@H](C)O3)O[C@H]2",
    )
)
SKELETONS = tuple(
    f"CC[C@H]1OC(=O){glycoside}[C@H](C)[C@@H]({DESOSAMINYL})"
    f"[C@](C)(O)C[C@@H](C)C(=O)[C@H](C)[C@@H](O){c12}"
    for glycoside, c12 in product(GLYCOSIDES, ("[C@H]1C", "[C@]1(C)O"))
)


@program("CHEBI:64290", "erythromycin cation", exact=True, scope="is", within="organic cation")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != 1:
        return no(f"has a net charge of {molecule.charge}, not 1")
    if not molecule.has(DESOSAMINYL):
        return no("has no protonated desosamine")
    matches = [match for skeleton in SKELETONS for match in molecule.matches(skeleton)]
    if not matches:
        return no("lacks the natural erythronolide with its two sugars")
    atoms = max(matches, key=len)
    if others := molecule.anchors("[!#1]") - set(atoms):
        return no("has further groups on the erythromycin skeleton", others)
    return yes("is an erythromycin protonated on its dimethylamino group", atoms)
