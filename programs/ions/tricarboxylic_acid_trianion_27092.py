"""The trianion of an acid with three carboxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.acids import carboxy_count_verdict
from molkind.chem.groups.functional import CARBOXYLATE, count_verdict


@program(
    "CHEBI:27092",
    "tricarboxylic acid trianion",
    exact=True,
    scope="is",
    within="carboxylic acid trianion",
)
def classify(molecule: Molecule) -> Verdict:
    return carboxy_count_verdict(molecule, 3) and count_verdict(
        molecule, 3, "carboxylate group", CARBOXYLATE
    )
