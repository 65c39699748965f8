"""A porphyrin that binds iron."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program("CHEBI:30413", "heme", exact=True, scope="contains", within="metalloporphyrin")
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if "Fe" in array.metals:
            return yes("has iron bound by the nitrogens of a porphyrin", array.atoms)
    return no("has no iron bound to its porphyrin")
