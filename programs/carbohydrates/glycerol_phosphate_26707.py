"""Glycerol with a phosphate ester, phosphatidic acids included; not a zwitterion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:26707",
    "glycerol phosphate",
    exact=True,
    scope="is",
    within=("carbohydrate phosphate", "alditol derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("P[O-]"):
        return no("has an ionised phosphate group")
    return pick(
        carbohydrate_residues(molecule),
        "phosphorylated glycerol",
        lambda sugar: sugar.name == "glycerol" and sugar.locants("phosphate"),
    )
