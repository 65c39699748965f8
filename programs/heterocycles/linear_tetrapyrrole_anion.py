"""An anion with an open chain of four pyrrole units."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:59252",
    "linear tetrapyrrole anion",
    exact=True,
    scope="is",
    within=("linear tetrapyrrole", "organic anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"is a linear tetrapyrrole with {charge_in_words(molecule.charge)}",
        molecule.verdict("linear tetrapyrrole").atoms,
    )
