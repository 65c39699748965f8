"""Dihydroxyacetone phosphate, with any group on its other oxygen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program("CHEBI:24356", "glycerone phosphates", exact=True, scope="is", within="ketose phosphate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated glycerone",
        lambda sugar: sugar.name == "glycerone",
    )
