"""Has a pteroylglutamate skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUP = "O=[#6]1~[#7]~[#6](~[#7])~[#7]~[#6]2~[#7]~[#6]~[#6](~[#7]~[#6]~1~2)C~Nc1ccc(cc1)C(=O)NC(C=O)CCC=O"


@program(
    "CHEBI:176842",
    "vitamin B9",
    exact=False,
    scope="assembly",
    within="organonitrogen compound",
    screen=GROUP,
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "pteroylglutamate skeleton", GROUP)
