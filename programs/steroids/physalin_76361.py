"""A 13,14-seco-16,24-cyclo steroid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:76361", "physalin", exact=False, scope="contains", within="seco-steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.modification == "13,14-seco" and steroid.groups("[#6]", 16):
            return yes("has a 13,14-seco-16,24-cyclo steroid skeleton", steroid.atoms)
    return no("has no 13,14-seco-16,24-cyclo steroid skeleton")
