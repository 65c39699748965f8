"""Has a sulfonyl or sulfamoyl group on a nitrogen of a urea."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:76983",
    "N-sulfonylurea",
    exact=True,
    scope="contains",
    within="ureas",
    screen="[#6](=O)([#7])[#7]S(=O)=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N-sulfonylurea group", "[#6X3](=O)([#7])[#7]S(=O)=O")
