"""Cinnamic acid with one hydroxy group on its ring, at any position, and no other substituent."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:23401", "coumaric acid", exact=True, scope="is", within="hydroxycinnamic acid")
def classify(molecule: Molecule) -> Verdict:
    hydroxy = molecule.anchors("[OX2H1]c")
    if len(hydroxy) != 1:
        return no("has more than one phenolic hydroxy group", hydroxy)
    for unit in molecule.matches("[OX2H1]C(=O)[CH]=[CH]c1ccccc1"):
        if not molecule.charge and molecule.find("[!#1]") == hydroxy.union(unit):
            return yes("is cinnamic acid with only one hydroxy group on its ring", molecule.atoms)
    return no("is a hydroxycinnamic acid with further substituents")
