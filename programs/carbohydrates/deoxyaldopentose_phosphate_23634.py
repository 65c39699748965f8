"""A deoxy aldopentose with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program(
    "CHEBI:23634",
    "deoxyaldopentose phosphate",
    exact=True,
    scope="is",
    within="aldopentose phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated deoxy aldopentose",
        lambda sugar: sugar.size == 5 and sugar.kind == "aldose" and sugar.deoxy,
    )
