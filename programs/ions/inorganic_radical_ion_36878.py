"""An ion that is a radical without carbon."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:36878",
    "inorganic radical ion",
    exact=True,
    scope="assembly",
    within=("radical ion", "inorganic radical"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"is a radical without carbon and has {charge_in_words(molecule.charge)}",
        molecule.verdict("ion").atoms,
    )
