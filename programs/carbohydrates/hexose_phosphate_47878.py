"""A hexose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import sugar_phosphates
from molkind.chem.picking import pick


@program("CHEBI:47878", "hexose phosphate", exact=True, scope="is", within="phospho sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated hexose",
        lambda sugar: sugar.size == 6 and sugar.kind in ("aldose", "ketose"),
    )
