"""2-Deoxyribose with a phosphate ester, as in a deoxyribonucleotide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program(
    "CHEBI:19569",
    "2-deoxyribose phosphate",
    exact=True,
    scope="is",
    within="deoxyaldopentose phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated 2-deoxyribose",
        lambda sugar: sugar.size == 5 and sugar.deoxy == (2,) and sugar.configuration != "threo",
    )
