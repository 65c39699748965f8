"""Is a sulfate salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:51337",
    "organic sulfate salt",
    exact=True,
    scope="assembly",
    within=("sulfate salt", "organic salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a sulfate salt that contains carbon", molecule.verdict("sulfate salt").atoms)
