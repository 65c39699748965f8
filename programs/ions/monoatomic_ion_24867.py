"""An ion that is a single atom."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:24867", "monoatomic ion", exact=True, scope="is", within=("monoatomic entity", "ion")
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"is a single atom and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
