"""A compound with a benzene ring, fused to other rings or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:33836",
    "benzenoid aromatic compound",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "benzene ring", "c1ccccc1")
