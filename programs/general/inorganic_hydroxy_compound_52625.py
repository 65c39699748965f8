"""A hydroxy compound without carbon."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:52625",
    "inorganic hydroxy compound",
    exact=True,
    scope="contains",
    within=("inorganic molecular entity", "hydroxides"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("hydroxides")
