"""Is a nitrate salt that contains carbon."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:51085",
    "organic nitrate salt",
    exact=True,
    scope="assembly",
    within=("nitrate salt", "organic salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes("is a nitrate salt that contains carbon", molecule.verdict("nitrate salt").atoms)
