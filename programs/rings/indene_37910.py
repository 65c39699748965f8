"""A compound with an unfused indene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program("CHEBI:37910", "indene", exact=False, scope="contains", screen="C1C=Cc2ccccc12")
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "indene", "C1C=Cc2ccccc12", drawn=True).unfused().decide()
