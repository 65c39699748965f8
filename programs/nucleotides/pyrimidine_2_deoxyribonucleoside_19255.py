"""A pyrimidine on a 2-deoxyribose of five carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:19255",
    "pyrimidine 2'-deoxyribonucleoside",
    exact=True,
    scope="is",
    within=("2'-deoxyribonucleoside", "pyrimidines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "pyrimidine base on a 2-deoxyribose",
        lambda unit: unit.family == "pyrimidine" and unit.sugar.size == 5,
    )
