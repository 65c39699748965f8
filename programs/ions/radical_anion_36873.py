"""An ion that is a radical."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:36873", "radical anion", exact=True, scope="assembly", within=("radical ion", "anion")
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"is a radical and has {charge_in_words(molecule.charge)}", molecule.verdict("ion").atoms
    )
