"""A glycoside with a fucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:24119", "fucoside", exact=True, scope="contains", within="deoxy hexoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound fucose",
        lambda sugar: sugar.name == "fucose" and sugar.link == "O",
    )
