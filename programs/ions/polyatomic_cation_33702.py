"""An ion that has more than one atom."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:33702",
    "polyatomic cation",
    exact=True,
    scope="assembly",
    within=("cation", "polyatomic ion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"has more than one atom and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
