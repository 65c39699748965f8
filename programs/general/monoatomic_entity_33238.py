"""Is a single atom or monoatomic ion."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import atom_count


@program(
    "CHEBI:33238", "monoatomic entity", exact=True, scope="is", within="elemental molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    if atom_count(molecule) == 1:
        return yes("is a single atom or monoatomic ion")
    return no("has more than one atom")
