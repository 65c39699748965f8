"""A glycoside with a glucuronic acid residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program(
    "CHEBI:24302", "glucosiduronic acid", exact=True, scope="contains", within="glycosiduronic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound glucuronic acid",
        lambda sugar: sugar.locants("carboxy", "ester") and sugar.name == "glucuronic acid",
    )
