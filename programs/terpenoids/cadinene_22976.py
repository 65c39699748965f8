"""A hydrocarbon with a cadinane skeleton and one or more double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpene_skeleton
from molkind.chem.wording import counted


@program("CHEBI:22976", "cadinene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "cadinane", "CC1CCC2C(C)CCC(C(C)C)C2C1")
    if not frame:
        return frame
    bonds = len(molecule.matches("C=C"))
    reason = f"is a cadinane with {counted(bonds, 'double bond')}"
    return yes(reason, frame.atoms) if bonds and not molecule.has("[a,$(*#*)]") else no(reason)
