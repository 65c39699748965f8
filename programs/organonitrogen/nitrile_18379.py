"""Has a nitrile group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import NITRILE


@program(
    "CHEBI:18379", "nitrile", exact=True, scope="contains", within="cyanides", screen="N#C[#6]"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "nitrile group", NITRILE)
