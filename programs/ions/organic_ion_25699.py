"""An ion that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:25699",
    "organic ion",
    exact=True,
    scope="assembly",
    within=("ion", "organic molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"contains carbon and has {charge_in_words(molecule.charge)}", molecule.verdict("ion").atoms
    )
