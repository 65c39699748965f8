"""A pentose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import sugar_phosphates
from molkind.chem.picking import pick


@program("CHEBI:84055", "pentose phosphate", exact=True, scope="is", within="phospho sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated pentose",
        lambda sugar: sugar.size == 5 and sugar.kind in ("aldose", "ketose"),
    )
