"""An amine with a tertiary amino group."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:32876",
    "tertiary amine",
    exact=True,
    scope="is",
    within=("amine", "tertiary amino compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("tertiary amino compound")
