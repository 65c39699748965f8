"""Is a bromide salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:48369",
    "organic bromide salt",
    exact=True,
    scope="assembly",
    within=("bromide salt", "organic halide salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a bromide salt that contains carbon", molecule.verdict("bromide salt").atoms)
