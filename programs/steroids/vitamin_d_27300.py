"""A hydroxy 9,10-seco-steroid with the conjugated double bonds of the calciferols."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:27300", "vitamin D", exact=False, scope="contains", within="hydroxy seco-steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification == "9,10-seco" and not steroid.has_atom("a", 10):
            return yes("has the 9,10-seco-steroid skeleton of the calciferols", steroid.atoms)
    return no("lacks the 9,10-seco-steroid skeleton of the calciferols")
