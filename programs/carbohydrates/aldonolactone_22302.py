"""The lactone of an aldonic or ketoaldonic acid; not an enol such as ascorbic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:22302", "aldonolactone", exact=True, scope="contains", within="carbohydrate lactone"
)
def classify(molecule: Molecule) -> Verdict:
    enols = molecule.anchors("C=C")
    return pick(
        carbohydrate_residues(molecule),
        "aldonic acid closed to a lactone",
        lambda sugar: (
            sugar.form == "lactone"
            and sugar.kind in ("aldonic acid", "ketoaldonic acid")
            and enols.isdisjoint(sugar.carbons)
        ),
    )
