"""A radical without carbon."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:36871",
    "inorganic radical",
    exact=True,
    scope="contains",
    within=("radical", "inorganic molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("radical")
