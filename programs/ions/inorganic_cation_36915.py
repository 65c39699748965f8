"""An ion that contains no carbon."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:36915",
    "inorganic cation",
    exact=True,
    scope="assembly",
    within=("inorganic ion", "cation"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"contains no carbon and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
