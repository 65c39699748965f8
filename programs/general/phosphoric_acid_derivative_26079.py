"""Has a phosphoryl group with only heteroatom substituents."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

GROUPS = (
    "[PX4](=[O,S,Se])([!#6;!#1;!#15])([!#6;!#1;!#15])[!#6;!#1;!#15]",
    "[PX3](=O)(=O)O",
)


@program(
    "CHEBI:26079",
    "phosphoric acid derivative",
    exact=True,
    scope="contains",
    within="phosphorus oxoacid derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "phosphoryl group| with only heteroatom substituents", *GROUPS)
