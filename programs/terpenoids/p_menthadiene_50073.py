"""A hydrocarbon with a p-menthane skeleton and two double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpene_skeleton
from molkind.chem.wording import counted


@program("CHEBI:50073", "p-menthadiene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "p-menthane", "CC1CCC(C(C)C)CC1")
    if not frame:
        return frame
    bonds = len(molecule.matches("C=C"))
    reason = f"is a p-menthane with {counted(bonds, 'double bond')}"
    return yes(reason, frame.atoms) if bonds == 2 and not molecule.has("[a,$(*#*)]") else no(reason)
