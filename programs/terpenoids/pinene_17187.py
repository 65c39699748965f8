"""A hydrocarbon with a pinane skeleton and one double bond."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpene_skeleton
from molkind.chem.wording import counted


@program("CHEBI:17187", "pinene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "pinane", "CC1CCC2CC1C2(C)C")
    if not frame:
        return frame
    bonds = len(molecule.matches("C=C"))
    reason = f"is a pinane with {counted(bonds, 'double bond')}"
    return yes(reason, frame.atoms) if bonds == 1 and not molecule.has("[a,$(*#*)]") else no(reason)
