"""A compound with a chromen-2-one skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

COUMARIN = "[c;$(c=O)]1ccc2ccccc2o1"


@program("CHEBI:23403", "coumarins", exact=True, scope="contains", screen="O=c1ccc2ccccc2o1")
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "coumarin", COUMARIN, locants="2 3 4 4a 5 6 7 8 8a 1", drawn=True
    ).decide()
