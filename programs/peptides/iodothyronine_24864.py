"""Thyronine, O-(4-hydroxyphenyl)tyrosine, with iodine on its rings and no other substituent."""

from molkind.chem import Molecule, Verdict, no, program, yes

THYRONINE = "[NX3][CX4H1](C(=O)[OX2H1])[CH2]c1ccc(cc1)-!@[OX2]c1ccc([OX2H1])cc1"


@program(
    "CHEBI:24864", "iodothyronine", exact=True, scope="is", within=("iodoamino acid", "phenols")
)
def classify(molecule: Molecule) -> Verdict:
    skeleton = molecule.find(THYRONINE)
    if not skeleton:
        return no("is an iodoamino acid other than thyronine with its phenol free")
    iodines = molecule.anchors("Ic")
    if others := molecule.find("[!#1]") - skeleton - iodines:
        return no("has substituents other than iodine on thyronine", others)
    return yes("is thyronine with iodine on its rings", skeleton | iodines)
