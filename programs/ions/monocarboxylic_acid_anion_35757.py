"""The anion of an acid with one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.acids import carboxy_count_verdict


@program(
    "CHEBI:35757",
    "monocarboxylic acid anion",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    return carboxy_count_verdict(molecule, 1)
