"""Has a carboxy group on a double- or triple-bonded carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:79020",
    "alpha,beta-unsaturated monocarboxylic acid",
    exact=True,
    scope="is",
    within="monocarboxylic acid",
    screen="C(=O)([OH])C=,#C",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "carboxy group| on a double- or triple-bonded carbon", "C(=O)([OH])C=,#C"
    )
