"""A compound with a quinuclidine that is not part of a larger ring system."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program("CHEBI:26518", "quinuclidines", exact=True, scope="contains", screen="N12CCC(CC1)CC2")
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "quinuclidine").unfused().decide()
