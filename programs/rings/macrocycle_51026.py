"""A compound with a ring of nine or more atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import belts, macrocycles


@program("CHEBI:51026", "macrocycle", exact=True, scope="contains", within="cyclic compound")
def classify(molecule: Molecule) -> Verdict:
    for cycle in macrocycles(molecule) + belts(molecule):
        return yes(f"has a ring of {cycle.size} atoms", cycle.atoms)
    return no("has no ring of nine or more atoms")
