"""A compound with just two pyrrole rings linked together."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.rings.systems import system_of


@program("CHEBI:36316", "dipyrrole", exact=True, scope="contains", within="polypyrrole")
def classify(molecule: Molecule) -> Verdict:
    arrays = pyrrole_arrays(molecule)
    for array in arrays:
        if array.units == 2:
            system = system_of(molecule, array.atoms)
            if system is None or sum(other.atoms <= system.atoms for other in arrays) == 1:
                return yes("has two pyrrole rings linked together", array.atoms)
    return no("has no array of just two linked pyrrole rings")
