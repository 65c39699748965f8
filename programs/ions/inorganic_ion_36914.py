"""An ion that contains no carbon."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:36914",
    "inorganic ion",
    exact=True,
    scope="assembly",
    within=("inorganic molecular entity", "ion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"contains no carbon and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
