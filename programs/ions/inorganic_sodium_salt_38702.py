"""Is a sodium salt without carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:38702",
    "inorganic sodium salt",
    exact=True,
    scope="assembly",
    within=("inorganic salt", "sodium salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a sodium salt without carbon", molecule.verdict("sodium salt").atoms)
