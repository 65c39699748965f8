"""A cyclic tetrapyrrole that binds a metal."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.wording import listed


@program(
    "CHEBI:33909", "metallotetrapyrrole", exact=True, scope="contains", within="cyclic tetrapyrrole"
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if array.units == 4 and array.metals:
            return yes(
                f"has {listed(array.metals)} bound by the nitrogens of a tetrapyrrole", array.atoms
            )
    return no("has no metal bound to its tetrapyrrole")
