"""An unbranched alkene of eighteen carbons with one double bond."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted


@program("CHEBI:37606", "octadecene", exact=True, scope="is", within="alkene")
def classify(molecule: Molecule) -> Verdict:
    carbons = molecule.elements["C"]
    if carbons != 18:
        return no(f"has {counted(carbons, 'carbon')}, not eighteen")
    if branches := molecule.anchors("[#6]([#6])(~[#6])~[#6]"):
        return no("has a branched chain", branches)
    double = molecule.matches("C=C")
    if len(double) != 1:
        return no(f"has {counted(len(double), 'double bond')}, not one")
    return yes("is an unbranched chain of eighteen carbons with one double bond", double[0])
