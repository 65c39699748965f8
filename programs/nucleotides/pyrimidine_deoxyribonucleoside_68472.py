"""A deoxyribonucleoside whose base is a pyrimidine, and whose sugar is not a 4',5'-enamine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:68472",
    "pyrimidine deoxyribonucleoside",
    exact=True,
    scope="is",
    within=("deoxyribonucleoside", "pyrimidines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "pyrimidine base on a deoxyribose",
        lambda unit: (
            unit.family == "pyrimidine"
            and molecule.anchors("[CR]=!@C[#7]").isdisjoint(unit.sugar.carbons)
        ),
    )
