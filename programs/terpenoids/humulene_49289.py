"""A hydrocarbon with a humulane skeleton and three double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpene_skeleton
from molkind.chem.wording import counted


@program("CHEBI:49289", "humulene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "humulane", "CC1CCCC(C)CCC(C)(C)CCC1")
    if not frame:
        return frame
    bonds = len(molecule.matches("C=C"))
    reason = f"is a humulane with {counted(bonds, 'double bond')}"
    return yes(reason, frame.atoms) if bonds == 3 and not molecule.has("[a,$(*#*)]") else no(reason)
