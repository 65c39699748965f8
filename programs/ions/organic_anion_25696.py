"""An ion that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:25696", "organic anion", exact=True, scope="assembly", within=("anion", "organic ion")
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"contains carbon and has {charge_in_words(molecule.charge)}", molecule.verdict("ion").atoms
    )
