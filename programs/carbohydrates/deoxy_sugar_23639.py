"""An unsubstituted sugar in which hydrogen stands for a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars


@program("CHEBI:23639", "deoxy sugar", exact=True, scope="is", within="carbohydrate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugars(molecule),
        "sugar carbon with hydrogen in place of a hydroxy group",
        lambda sugar: sugar.deoxy and sugar.kind in ("aldose", "ketose"),
    )
