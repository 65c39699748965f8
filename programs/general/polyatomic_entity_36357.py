"""Has more than one atom."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import atom_count


@program("CHEBI:36357", "polyatomic entity", exact=True, scope="assembly")
def classify(molecule: Molecule) -> Verdict:
    if atom_count(molecule) > 1:
        return yes("has more than one atom")
    return no("is a single atom")
