"""A pentose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program("CHEBI:84055", "pentose phosphate", exact=True, scope="is", within="phospho sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated pentose",
        lambda sugar: sugar.size == 5 and sugar.kind in ("aldose", "ketose"),
    )
