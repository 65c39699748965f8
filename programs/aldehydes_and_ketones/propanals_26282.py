"""An aldehyde whose open carbon chain, from the CHO group, is saturated and three carbons long,
and is not the side chain of a terpenoid or steroid skeleton.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import carbon_framework

# A carbon of an acid, ester, amide or nitrile would make that group the parent.
LINK = "[C;!R;!$(C=,#[#6]);!$(C#N);!$(C(=[O,S,N])[!#6;!#1])]"
PROPANAL = f"[CX3H1](=[OX1])-{LINK}-{LINK}"
LONGER = "[CX3H1](=[OX1])~[C;!R]~[C;!R]~[C;!R]"
ALICYCLIC_FUSION = "[CX4](@[#6])(@[#6])@[#6]"


@program("CHEBI:26282", "propanals", exact=True, scope="contains", within="aldehyde")
def classify(molecule: Molecule) -> Verdict:
    longer = molecule.anchors(LONGER)
    fusions = molecule.anchors(ALICYCLIC_FUSION)
    verdict = no("has no aldehyde group that ends a saturated open chain of just three carbons")
    for match in molecule.matches(PROPANAL):
        if match[0] in longer:
            continue
        if not fusions & carbon_framework(molecule, match[0]):
            return yes("has an aldehyde group at the end of a propane chain", match)
        verdict = no("has its aldehyde chain as part of a larger polycyclic carbon skeleton", match)
    return verdict
