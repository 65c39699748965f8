"""A ketohexose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program(
    "CHEBI:24972",
    "ketohexose phosphate",
    exact=True,
    scope="is",
    within=("ketose phosphate", "hexose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated ketohexose",
        lambda sugar: sugar.kind == "ketose" and sugar.size == 6,
    )
