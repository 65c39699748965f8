"""A glycoside with a glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:24278", "glucoside", exact=True, scope="contains", within="hexoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound glucose",
        lambda sugar: sugar.name == "glucose" and sugar.link == "O",
    )
