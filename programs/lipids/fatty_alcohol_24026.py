"""An open, mostly hydrocarbon chain of three or more carbons with a hydroxy group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import alcohol_chains
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick


@program("CHEBI:24026", "fatty alcohol", exact=True, scope="is", screen="[CX4;!R,r3,r4][OX2H1]")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.anchors("[R;!r3;!r4]"):
        return no("has a ring of five or more atoms", atoms)
    if fault := charge_fault(molecule, 0):
        return no(fault)
    return pick(
        alcohol_chains(molecule),
        "open, mostly hydrocarbon chain with a hydroxy group and little else",
    )
