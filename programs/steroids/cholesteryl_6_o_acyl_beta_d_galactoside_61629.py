"""Cholesterol with a beta-D-galactopyranosyl group on O-3 that is acylated at O-6, at least."""

from molkind.chem import Molecule, Verdict, no, program, yes

CHOLESTERYL = (
    "[C@H]2[CH2][CH2][C@@]3([CH3])C(=[CH][CH2][C@H]4[C@@H]5[CH2][CH2][C@H]"
    "([C@H]([CH3])[CH2][CH2][CH2][CH]([CH3])[CH3])[C@@]5([CH3])[CH2][CH2][C@@H]43)[CH2]2"
)
GLYCOSIDE = f"[CX3;H1,$(C[#6])](=O)O[CH2][C@H]1O[C@@H](O{CHOLESTERYL})[C@H](O)[C@@H](O)[C@H]1O"


@program(
    "CHEBI:61629",
    "cholesteryl 6-O-acyl-beta-D-galactoside",
    exact=True,
    scope="contains",
    within=("steroid saponin", "beta-D-galactoside", "monosaccharide derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(GLYCOSIDE):
        return yes("has a 6-O-acyl-beta-D-galactopyranosyl group on O-3 of cholesterol", atoms)
    return no("has no 6-O-acyl-beta-D-galactopyranosyl group on a fully drawn cholesterol")
