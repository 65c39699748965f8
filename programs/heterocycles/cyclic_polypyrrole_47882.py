"""A macrocycle built of pyrrole rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.rings.systems import macrocycles
from molkind.chem.wording import counted


@program("CHEBI:47882", "cyclic polypyrrole", exact=True, scope="contains", within="polypyrrole")
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        if array.cyclic:
            return yes(
                f"has {counted(array.units, 'pyrrole ring')} linked into a macrocycle", array.atoms
            )
    for cycle in macrocycles(molecule):
        arrays = [
            array
            for array in pyrrole_arrays(molecule)
            if len(array.atoms & cycle.atoms) > 2 * array.units
        ]
        if (units := sum(array.units for array in arrays)) > 3:
            return yes(f"has {counted(units, 'pyrrole ring')} in a macrocycle", cycle.atoms)
    return no("has no macrocycle of pyrrole rings")
