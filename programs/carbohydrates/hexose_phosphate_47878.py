"""A hexose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program("CHEBI:47878", "hexose phosphate", exact=True, scope="is", within="phospho sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated hexose",
        lambda sugar: sugar.size == 6 and sugar.kind in ("aldose", "ketose"),
    )
