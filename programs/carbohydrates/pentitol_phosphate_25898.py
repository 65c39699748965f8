"""An alditol of five carbons with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import carbohydrate_residues
from molkind.chem.picking import pick


@program(
    "CHEBI:25898", "pentitol phosphate", exact=True, scope="is", within="carbohydrate phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "phosphorylated pentitol",
        lambda sugar: sugar.kind == "alditol" and sugar.size == 5 and sugar.locants("phosphate"),
    )
