"""Is a single neutral atom."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import atom_count


@program("CHEBI:33250", "atom", exact=True, scope="is", within="monoatomic entity")
def classify(molecule: Molecule) -> Verdict:
    if atom_count(molecule) == 1 and not molecule.charge:
        return yes("is a single neutral atom")
    return no("is not a single neutral atom")
