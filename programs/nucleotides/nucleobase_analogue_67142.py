"""Suggested by a small pyrimidine or purine base, with no sugar, that is not one of the usual five."""

from molkind.chem import Molecule, Verdict, no, program, yes

USUAL = ("O=c1[cH][cH][nH]c(=O)[nH]1", "O=c1c([CH3])[cH][nH]c(=O)[nH]1")
MODIFIED = (
    "[O,N]~[cR1]1[cR1]([C,$(N=C)])[cR1][nD2][cR1](=O)[nD2]1",
    "[C,O][NH]c1[nD2][cR1][nD2]c2[nD2][cH][nD2]c12",
    "[C,O][NH][cR1]1[cH][cH][nD2]c(=O)n1",
)


@program("CHEBI:67142", "nucleobase analogue", exact=False, scope="is", screen="ncn")
def classify(molecule: Molecule) -> Verdict:
    if (
        molecule.charge
        or molecule.has("[!#1;!#6;!#7;!#8]")
        or molecule.has("[R;!a]")
        or molecule.has("c1ccccc1")
    ):
        return no("is an ion, or has a further ring or an element that nucleobases lack")
    if molecule.elements["C"] > 12 or molecule.find(*USUAL) == frozenset(molecule.atoms):
        return no("is too large, or is a usual nucleobase itself")
    if atoms := molecule.find(*MODIFIED):
        return yes("is a nucleobase with a further small group", atoms)
    return no("is no uracil, cytosine or adenine with a further group where bases are modified")
