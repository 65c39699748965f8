"""Two flavonoid units joined by one bond or through one atom."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.flavonoids import flavonoid_units


@program("CHEBI:50128", "biflavonoid", exact=True, scope="is", within="flavonoid oligomer")
def classify(molecule: Molecule) -> Verdict:
    units = flavonoid_units(molecule, "flavonoid", "isoflavonoid", "neoflavonoid")
    for first in units:
        around = {other for atom in first for other in molecule.neighbours[atom]}
        reached = around.union(*(molecule.neighbours[atom] for atom in around))
        for second in units:
            if first.isdisjoint(second) and not reached.isdisjoint(second):
                return yes("has two flavonoid units joined by a bond or one atom", first | second)
    return no("has flavonoid units that are joined through more than one atom")
