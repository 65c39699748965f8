"""A hydrocarbon with an eudesmane skeleton and two double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpene_skeleton
from molkind.chem.wording import counted


@program("CHEBI:49272", "selinene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "eudesmane", "CC1CCCC2(C)CCC(C(C)C)CC12")
    if not frame:
        return frame
    bonds = len(molecule.matches("C=C"))
    reason = f"is an eudesmane with {counted(bonds, 'double bond')}"
    return yes(reason, frame.atoms) if bonds == 2 and not molecule.has("[a,$(*#*)]") else no(reason)
