"""Is a chloride salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:36094",
    "organic chloride salt",
    exact=True,
    scope="assembly",
    within=("chloride salt", "organic halide salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a chloride salt that contains carbon", molecule.verdict("chloride salt").atoms)
