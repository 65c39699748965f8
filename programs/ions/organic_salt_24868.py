"""Is a salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:24868",
    "organic salt",
    exact=True,
    scope="assembly",
    within=("organic molecular entity", "salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a salt that contains carbon")
