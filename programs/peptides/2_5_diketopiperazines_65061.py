"""A compound with a piperazine-2,5-dione ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:65061",
    "2,5-diketopiperazines",
    exact=True,
    scope="contains",
    screen="O=[#6]1~[#6]~[#7]~[#6](=O)~[#6]~[#7]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "piperazine-2,5-dione ring", "O=[#6]1~[#6]~[#7]~[#6](=O)~[#6]~[#7]~1"
    )
