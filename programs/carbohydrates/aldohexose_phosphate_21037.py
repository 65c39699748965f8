"""An aldohexose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program(
    "CHEBI:21037",
    "aldohexose phosphate",
    exact=True,
    scope="is",
    within=("aldose phosphate", "hexose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated aldohexose",
        lambda sugar: sugar.kind == "aldose" and sugar.size == 6,
    )
