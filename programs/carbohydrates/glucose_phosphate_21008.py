"""Glucose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program("CHEBI:21008", "glucose phosphate", exact=True, scope="is", within="aldohexose phosphate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule), "phosphorylated glucose", lambda sugar: sugar.name == "glucose"
    )
