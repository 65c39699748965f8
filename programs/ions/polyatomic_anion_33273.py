"""An ion that has more than one atom."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:33273",
    "polyatomic anion",
    exact=True,
    scope="assembly",
    within=("polyatomic ion", "anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"has more than one atom and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
