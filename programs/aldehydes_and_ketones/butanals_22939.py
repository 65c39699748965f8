"""An aldehyde whose open carbon chain, from the CHO group, is saturated and four carbons long."""

from molkind.chem import Molecule, Verdict, no, program, yes

# A carbon of an acid, ester, amide or nitrile would make that group the parent.
LINK = "[C;!R;!$(C=,#[#6]);!$(C#N);!$(C(=[O,S,N])[!#6;!#1])]"
BUTANAL = f"[CX3H1](=[OX1])-{LINK}-{LINK}-{LINK}"
LONGER = "[CX3H1](=[OX1])~[C;!R]~[C;!R]~[C;!R]~[C;!R]"


@program("CHEBI:22939", "butanals", exact=True, scope="contains", within="aldehyde")
def classify(molecule: Molecule) -> Verdict:
    longer = molecule.anchors(LONGER)
    for match in molecule.matches(BUTANAL):
        if match[0] not in longer:
            return yes("has an aldehyde group that ends a saturated four-carbon chain", match)
    if longer:
        return no("has its aldehyde group on a chain of more than four carbons", longer)
    return no("has no saturated open four-carbon chain with the aldehyde as its senior group")
