"""An open chain of four linked pyrrole rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program("CHEBI:25046", "linear tetrapyrrole", exact=True, scope="contains", within="tetrapyrrole")
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if array.units == 4 and not array.cyclic:
            return yes("has four pyrrole rings linked into an open chain", array.atoms)
    return no("has no open chain of four pyrrole rings")
