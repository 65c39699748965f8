"""A glycoside with a xylose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:27350", "xyloside", exact=True, scope="contains", within="pentoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound xylose",
        lambda sugar: sugar.name == "xylose" and sugar.link == "O",
    )
