"""The cyclic ester of a sugar acid with a hydroxy group of its own, or of the next residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:37421",
    "carbohydrate lactone",
    exact=True,
    scope="contains",
    within="lactone",
    screen=("O=C1OCC~C1", "O=C1OCCCC1", "O=C1OCCOC1"),
)
def classify(molecule: Molecule) -> Verdict:
    residues = carbohydrate_residues(molecule)
    carbons = {carbon for sugar in residues for carbon in sugar.carbons}
    esters = {
        acyl for acyl, _, _, alkyl in molecule.matches("[C;r5,r6](=O)@O@C") if alkyl in carbons
    }
    return pick(
        residues, "sugar acid closed to a lactone", lambda sugar: esters.intersection(sugar.carbons)
    )
