"""An ion that contains no carbon."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:24834",
    "inorganic anion",
    exact=True,
    scope="assembly",
    within=("inorganic ion", "anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"contains no carbon and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
