"""Is a sulfate salt without carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:24840",
    "inorganic sulfate salt",
    exact=True,
    scope="assembly",
    within=("sulfate salt", "inorganic salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a sulfate salt without carbon", molecule.verdict("sulfate salt").atoms)
