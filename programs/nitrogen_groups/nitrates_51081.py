"""An ester or salt of nitric acid, or its anion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.salts import anion_verdict
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51081",
    "nitrates",
    exact=True,
    scope="contains",
    within="nitrogen molecular entity",
    screen="[N+](=O)([O-])O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        group_verdict(molecule, "nitrate group", "[NX3+](=O)([O-])[OH0]")
        or anion_verdict(molecule, "nitrate", "N(=O)([OD1])[OD1]")
        or no("is no ester, salt or anion of nitric acid")
    )
