"""A porphyrin that binds a metal."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.wording import listed


@program(
    "CHEBI:25216",
    "metalloporphyrin",
    exact=True,
    scope="contains",
    within=("metallotetrapyrrole", "porphyrins"),
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if array.units == 4 and array.metals:
            return yes(
                f"has {listed(array.metals)} bound by the nitrogens of a porphyrin", array.atoms
            )
    return no("has no metal bound to its porphyrin")
