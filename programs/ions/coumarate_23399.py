"""Cinnamate with one hydroxy group on its ring, at any position, and no other substituent."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:23399", "coumarate", exact=True, scope="is", within="cinnamates")
def classify(molecule: Molecule) -> Verdict:
    hydroxy = molecule.anchors("[OX2H1]c")
    if len(hydroxy) != 1:
        return no("is a cinnamate without exactly one phenolic hydroxy group", hydroxy)
    for unit in molecule.matches("[O-]C(=O)[CH]=[CH]c1ccccc1"):
        if molecule.charge == -1 and molecule.find("[!#1]") == hydroxy.union(unit):
            return yes("is cinnamate with only one hydroxy group on its ring", molecule.atoms)
    return no("is a cinnamate with further substituents besides one phenolic hydroxy group")
