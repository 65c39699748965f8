"""A compound built of two or more pyrrole units."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.families import ring
from molkind.chem.rings.pyrroles import pyrrole_arrays
from molkind.chem.wording import counted


@program(
    "CHEBI:38077",
    "polypyrrole",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    for array in pyrrole_arrays(molecule):
        return yes(f"has {counted(array.units, 'pyrrole ring')} linked together", array.atoms)
    rings = ring(molecule, "pyrrole", "n1cccc1", drawn=True).unfused().cores
    units = {frozenset(core.atoms) for core in rings}
    for part in molecule.components if len(units) > 1 else ():
        own = [unit for unit in units if unit.issubset(part)]
        if len(own) > 1:
            return yes(f"has {counted(len(own), 'pyrrole ring')}", frozenset().union(*own))
    return no("has fewer than two pyrrole units")
