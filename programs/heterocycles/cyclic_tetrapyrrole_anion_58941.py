"""An anion with a ring of four pyrrole units."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import charge_in_words


@program(
    "CHEBI:58941",
    "cyclic tetrapyrrole anion",
    exact=True,
    scope="is",
    within=("cyclic tetrapyrrole", "organic anion"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        f"is a cyclic tetrapyrrole with {charge_in_words(molecule.charge)}",
        molecule.verdict("cyclic tetrapyrrole").atoms,
    )
