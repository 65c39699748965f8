"""A fatty acid with two C=C bonds on one carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22355", "allenic fatty acid", exact=True, scope="is", within="polyunsaturated fatty acid"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "allene group", "C=C=C")
