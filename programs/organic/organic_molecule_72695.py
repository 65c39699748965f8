"""Contains carbon and has no net charge."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:72695",
    "organic molecule",
    exact=True,
    scope="is",
    within=("molecule", "organic molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("contains carbon and has no net charge")
