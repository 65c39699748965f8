"""An ester of phorbol or of a close relative with the tigliane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying, terpene_skeleton


@program("CHEBI:37532", "phorbol ester", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "tigliane", "CC1CC2CC(C)CC3C(C(C)CC4C3C4(C)C)C2C1")
    return carrying(molecule, frame, "acyloxy group", "COC=O")
