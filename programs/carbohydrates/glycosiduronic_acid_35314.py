"""A glycoside with a uronic acid residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program(
    "CHEBI:35314", "glycosiduronic acid", exact=True, scope="contains", within="glycosyl compound"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound uronic acid",
        lambda sugar: sugar.kind == "uronic acid" and sugar.locants("carboxy", "ester"),
    )
