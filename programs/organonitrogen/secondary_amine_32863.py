"""An amine with a secondary amino group."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:32863",
    "secondary amine",
    exact=True,
    scope="is",
    within=("secondary amino compound", "amine"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("secondary amino compound")
