"""An ion that has more than one atom."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:36358",
    "polyatomic ion",
    exact=True,
    scope="assembly",
    within=("ion", "polyatomic entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"has more than one atom and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
