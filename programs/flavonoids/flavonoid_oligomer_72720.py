"""A compound of two or more coupled arylbenzopyran units."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.flavonoids import flavonoid_units


@program(
    "CHEBI:72720",
    "flavonoid oligomer",
    exact=True,
    scope="is",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
)
def classify(molecule: Molecule) -> Verdict:
    units = flavonoid_units(molecule, "flavonoid", "isoflavonoid", "neoflavonoid")
    # A pterocarpan or a doubly linked dimer can be read in ways that share a benzopyran.
    apart = any(first.isdisjoint(second) for first in units for second in units)
    atoms = [atom for unit in units for atom in unit]
    if not apart:
        return no("has only one arylbenzopyran unit", atoms)
    return yes("has two or more arylbenzopyran units", atoms)
