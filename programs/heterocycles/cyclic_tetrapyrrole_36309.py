"""A macrocycle of four linked pyrrole rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program(
    "CHEBI:36309",
    "cyclic tetrapyrrole",
    exact=True,
    scope="contains",
    within=("cyclic polypyrrole", "tetrapyrrole"),
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if array.units == 4 and array.cyclic:
            return yes("has four pyrrole rings linked into a macrocycle", array.atoms)
    return no("has no macrocycle of four pyrrole rings")
