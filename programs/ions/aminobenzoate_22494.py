"""Has a benzoate ring with an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.groups.nitrogen import AMINO

GROUP = f"C(=O)([O-])[c;$(c1c({AMINO})cccc1),$(c1cc({AMINO})ccc1),$(c1ccc({AMINO})cc1)]"


@program(
    "CHEBI:22494",
    "aminobenzoate",
    exact=True,
    scope="is",
    within="benzoates",
    screen="C(=O)([O-])[c]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "benzoate ring| with an amino group", GROUP)
