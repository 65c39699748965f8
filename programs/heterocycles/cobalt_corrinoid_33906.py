"""A corrinoid that binds cobalt."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program(
    "CHEBI:33906",
    "cobalt corrinoid",
    exact=True,
    scope="contains",
    within=("corrinoid", "metallotetrapyrrole"),
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if "Co" in array.metals:
            return yes("has cobalt bound by the nitrogens of a corrinoid", array.atoms)
    return no("has no cobalt bound to its corrinoid")
