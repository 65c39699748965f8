"""A purine on an unsubstituted 2-deoxyribose: CH2 at 2', and free hydroxy groups at 3' and 5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick

SUGAR = "[CH]1[CH2][CH]([OH])[CH]([CH2][OH])O1"


@program(
    "CHEBI:19254",
    "purine 2'-deoxyribonucleoside",
    exact=True,
    scope="is",
    within=("2'-deoxyribonucleoside", "purine nucleoside"),
)
def classify(molecule: Molecule) -> Verdict:
    plain = molecule.find(SUGAR)
    return pick(
        nucleosides(molecule),
        "purine base on an unsubstituted 2-deoxyribose",
        lambda unit: (
            unit.family == "purine" and unit.natural_sugar and plain.issuperset(unit.sugar.carbons)
        ),
    )
