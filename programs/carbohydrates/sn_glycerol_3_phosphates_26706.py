"""Glycerol whose phosphate is at sn-3."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:26706", "sn-glycerol 3-phosphates", exact=True, scope="is", within="glycerol phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "glycerol phosphorylated at sn-3",
        lambda sugar: (
            sugar.name == "glycerol" and sugar.series == "L" and sugar.at(3) == "phosphate"
        ),
    )
