"""An open, mostly hydrocarbon chain that ends in an aldehyde group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.fatty import aldehyde_chains
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick


@program("CHEBI:35746", "fatty aldehyde", exact=True, scope="is", screen="[CX3H1](=O)C")
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, 0):
        return no(fault)
    return pick(
        aldehyde_chains(molecule),
        "open, mostly hydrocarbon chain with an aldehyde group at its end and little else",
    )
