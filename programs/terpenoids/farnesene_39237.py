"""A hydrocarbon with a farnesane skeleton and four double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpene_skeleton
from molkind.chem.wording import counted


@program("CHEBI:39237", "farnesene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "farnesane", "CCC(C)CCCC(C)CCCC(C)C")
    if not frame:
        return frame
    bonds = len(molecule.matches("C=C"))
    reason = f"is a farnesane with {counted(bonds, 'double bond')}"
    return yes(reason, frame.atoms) if bonds == 4 and not molecule.has("[a,$(*#*)]") else no(reason)
