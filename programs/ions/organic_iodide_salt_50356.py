"""Is an iodide salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:50356",
    "organic iodide salt",
    exact=True,
    scope="assembly",
    within=("iodide salt", "organic halide salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is an iodide salt that contains carbon", molecule.verdict("iodide salt").atoms)
