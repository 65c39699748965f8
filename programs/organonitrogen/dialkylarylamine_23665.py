"""Has an amino group with one aryl and two alkyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:23665",
    "dialkylarylamine",
    exact=True,
    scope="is",
    within="amine",
    screen="[NX3+0](c)([CX4])[CX4]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "amino group| with one aryl and two alkyl groups", f"{AMINO}(c)([CX4])[CX4]"
    )
