"""Has an acyl group on a nitrogen of a urea, outside any aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOACYL, group_verdict


@program(
    "CHEBI:74266",
    "N-acylurea",
    exact=True,
    scope="contains",
    within="ureas",
    screen="C(=O)([#7])NC=O",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "N-acylurea group", f"[CX3](=O)([#7])[NX3]{CARBOACYL}")
