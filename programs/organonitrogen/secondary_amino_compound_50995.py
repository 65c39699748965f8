"""Has a secondary amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import SECONDARY_AMINO


@program(
    "CHEBI:50995",
    "secondary amino compound",
    exact=True,
    scope="contains",
    within="organic amino compound",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "secondary amino group", SECONDARY_AMINO)
