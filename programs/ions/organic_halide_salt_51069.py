"""Is a halide salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:51069",
    "organic halide salt",
    exact=True,
    scope="assembly",
    within=("halide salt", "organic salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a halide salt that contains carbon", molecule.verdict("halide salt").atoms)
