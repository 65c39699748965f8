"""An ester or salt of methanesulfonic acid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.salts import anion_verdict
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:48544",
    "methanesulfonates",
    exact=True,
    scope="contains",
    within="organosulfur compound",
    screen="[CH3]S(=O)(=O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        group_verdict(molecule, "mesylate ester group", "S(=O)(=O)([CH3])O[#6]")
        or anion_verdict(molecule, "methanesulfonate", "S(=O)(=O)([CH3])[OD1]")
        or no("is no ester or salt of methanesulfonic acid")
    )
