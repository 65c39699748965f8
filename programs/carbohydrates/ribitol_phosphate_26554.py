"""Ribitol with a phosphate ester, as in the flavin coenzymes."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program("CHEBI:26554", "ribitol phosphate", exact=True, scope="is", within="pentitol phosphate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        carbohydrate_residues(molecule),
        "phosphorylated ribitol",
        lambda sugar: (
            sugar.kind == "alditol" and sugar.may_be_ribose and sugar.locants("phosphate")
        ),
    )
