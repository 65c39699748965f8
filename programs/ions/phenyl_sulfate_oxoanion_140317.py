"""Has an ionised sulfate group on a benzene ring that is not fused."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:140317",
    "phenyl sulfate oxoanion",
    exact=True,
    scope="is",
    within="aryl sulfate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "ionised sulfate group| on a benzene ring that is not fused",
        "[SX4](O[cx2]1[cx2][cx2][cx2][cx2][cx2]1)(=O)(=O)[O-]",
    )
