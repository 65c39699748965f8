"""An unmodified ketohexose with one free phosphate ester."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    sugar_phosphates,
)


@program(
    "CHEBI:24971", "ketohexose monophosphate", exact=True, scope="is", within="ketohexose phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.elements["C"] != 6 or molecule.elements["P"] != 1:
        return no("is not one hexose with one phosphate")
    return pick(
        sugar_phosphates(molecule),
        "ketohexose whose other groups are all hydroxy",
        lambda sugar: (
            len(sugar.ketones) == 1
            and not molecule.has("[CX4]([OH])[OH]")
            and len(sugar.locants("hydroxy", "ring", "oxo", "phosphate")) == 6
            and set(molecule.elements) <= {"C", "H", "O", "P"}
        ),
    )
