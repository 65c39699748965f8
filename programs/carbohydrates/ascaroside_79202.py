"""A glycoside of ascarylose, 3,6-dideoxy-L-arabino-hexose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import ascarosides


@program("CHEBI:79202", "ascaroside", exact=True, scope="contains", within="deoxy hexoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(ascarosides(molecule), "glycosidically bound ascarylose")
