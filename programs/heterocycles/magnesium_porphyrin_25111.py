"""A porphyrin that binds magnesium."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program(
    "CHEBI:25111",
    "magnesium porphyrin",
    exact=True,
    scope="contains",
    within=("magnesium tetrapyrrole", "metalloporphyrin"),
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if "Mg" in array.metals:
            return yes("has magnesium bound by the nitrogens of a porphyrin", array.atoms)
    return no("has no magnesium bound to its porphyrin")
