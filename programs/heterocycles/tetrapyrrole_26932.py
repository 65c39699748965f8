"""A compound with four pyrrole rings in a macrocycle, or in a chain with one-atom links."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.pyrroles import pyrrole_arrays


@program("CHEBI:26932", "tetrapyrrole", exact=True, scope="contains", within="polypyrrole")
def classify(molecule: Molecule) -> Verdict:
    chains = molecule.find(
        "[#7]1~[#6]~[#6]~[#6]~[#6]~1~*~[#6]1~[#6]~[#6]~[#6](~[#7]~1)~*~[#6]1~[#6]~[#6]~[#6](~[#7]~1)~*~[#6]1~[#6]~[#6]~[#6]~[#7]~1"
    )
    for array in pyrrole_arrays(molecule):
        if array.units == 4 and (array.cyclic or array.atoms & chains):
            return yes("has four pyrrole rings linked into a chain or macrocycle", array.atoms)
    return no("has no macrocycle of four pyrrole rings, nor a chain with one-atom links")
