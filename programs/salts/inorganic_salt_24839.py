"""Is a salt without carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:24839",
    "inorganic salt",
    exact=True,
    scope="assembly",
    within=("inorganic molecular entity", "salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a salt without carbon")
