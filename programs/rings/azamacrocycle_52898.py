"""A macrocycle with nitrogen among its ring atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.systems import belts, macrocycles


@program("CHEBI:52898", "azamacrocycle", exact=True, scope="contains", within="macrocycle")
def classify(molecule: Molecule) -> Verdict:
    for cycle in macrocycles(molecule) + belts(molecule):
        if cycle.atoms & molecule.find("[#7]"):
            return yes(f"has nitrogen in a ring of {cycle.size} atoms", cycle.atoms)
    return no("has no nitrogen in a ring of nine or more atoms")
