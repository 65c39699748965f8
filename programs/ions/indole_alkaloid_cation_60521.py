"""Suggested by a protonated amine on a tryptamine whose side chain has closed into further rings.
Simple tryptamines, and compounds with halogen or sulfonyl groups, are amines or drugs instead.
"""

from molkind.chem import Molecule, Verdict, no, program, yes

CYCLISED = "[#7]~[#6;R]~[#6;R]~[#6]1~[#6]~[#7]~c2ccccc~12"
PROTONATED = "[NX4+;!H0]"
SYNTHETIC = "[F,Cl,Br,I,$(S(=O)=O)]"


@program("CHEBI:60521", "indole alkaloid cation", exact=False, scope="is", within="organic cation")
def classify(molecule: Molecule) -> Verdict:
    amines = molecule.anchors(PROTONATED)
    if not amines:
        return no("has no protonated amino group")
    if not (atoms := molecule.find(CYCLISED)):
        return no("has no tryptamine skeleton whose side chain lies in a ring")
    if groups := molecule.anchors(SYNTHETIC):
        return no("has halogen or sulfonyl groups, which suggest a synthetic compound", groups)
    return yes("has a cyclised tryptamine skeleton and a protonated amino group", atoms | amines)
