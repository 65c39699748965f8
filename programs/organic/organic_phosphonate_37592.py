"""A phosphonate ester or anion with an organic group."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:37592",
    "organic phosphonate",
    exact=True,
    scope="contains",
    within=("phosphonate", "organophosphorus compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("phosphonate")
