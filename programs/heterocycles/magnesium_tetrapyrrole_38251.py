"""A tetrapyrrole that binds magnesium."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program(
    "CHEBI:38251",
    "magnesium tetrapyrrole",
    exact=True,
    scope="contains",
    within="metallotetrapyrrole",
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if "Mg" in array.metals:
            return yes("has magnesium bound by the nitrogens of a tetrapyrrole", array.atoms)
    return no("has no magnesium bound to its tetrapyrrole")
