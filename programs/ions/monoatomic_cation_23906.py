"""An ion that is a single atom."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:23906", "monoatomic cation", exact=True, scope="is", within=("monoatomic ion", "cation")
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"is a single atom and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
