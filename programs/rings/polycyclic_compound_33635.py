"""A compound with a ring system of two or more rings."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.fusion import polycycles


@program(
    "CHEBI:33635", "polycyclic compound", exact=True, scope="contains", within="cyclic compound"
)
def classify(molecule: Molecule) -> Verdict:
    for system in polycycles(molecule):
        if system.count > 1:
            return yes("has a ring system of two or more rings", system.atoms)
    return no("has no ring system of two or more rings")
