"""A bare, mancude ring system that contains carbon and hydrogen."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:35573",
    "organic mancude parent",
    exact=True,
    scope="is",
    within=("mancude ring", "organic cyclic compound", "hydrogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("mancude ring")
