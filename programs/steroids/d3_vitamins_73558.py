"""Calciol, or a homologue with a longer side chain, with any further groups bound by oxygen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import Steroid, steroids

TRIENE = ((5, 6), (7, 8), (10, 19))
END = "C;!$(*([#6])[#6])"
ISOPROPYL = f"[CX4;!$(*([#6])([#6])([#6])[#6])]([{END}])[{END}]"


@program("CHEBI:73558", "D3 vitamins", exact=True, scope="contains", within="hydroxy seco-steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        bonds = [steroid.double_bond(*ends) for ends in TRIENE]
        if not (all(bonds) and steroid.groups("[OX2]", 3) and steroid.modification == "9,10-seco"):
            continue
        if not has_cholestane_chain(molecule, steroid):
            return no("has a side chain that is not branched as that of cholestane is")
        skeleton = steroid.atoms | steroid.side_chain
        changed = skeleton.union(*(molecule.neighbours[atom] for atom in skeleton)) - skeleton
        changed -= molecule.anchors("[#8,#1]")
        changed |= (skeleton & molecule.anchors("[!C]", "C=,#C", "C1CC1")).difference(*bonds)
        if changed or 18 not in steroid.locants:
            return no("differs from calciol by more than groups bound through oxygen", changed)
        return yes("has the skeleton of calciol, with no groups but oxygen's on it", skeleton)
    return no("lacks the 3-oxygenated 9,10-seco-5,7,10(19)-triene of calciol")


def has_cholestane_chain(molecule: Molecule, steroid: Steroid) -> bool:
    """Eight or more carbons, forked only at C-20 and at a last isopropyl group."""
    if 21 not in steroid.locants or len(steroid.side_chain) < 8:
        return False
    forks = steroid.side_chain & molecule.anchors("[#6](~[#6])(~[#6])~[#6]") - {steroid.locants[20]}
    return len(forks) == 1 and forks <= molecule.anchors(ISOPROPYL)
