"""A 5beta-cholanic acid with exactly three hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import counted


@program(
    "CHEBI:27114",
    "trihydroxy-5beta-cholanic acid",
    exact=True,
    scope="contains",
    within="hydroxy-5beta-cholanic acid",
)
def classify(molecule: Molecule) -> Verdict:
    hydroxy = [group.atom for group in steroids(molecule)[0].groups(HYDROXY)]
    reason = f"is a cholanic acid with {counted(len(hydroxy), 'hydroxy group')}"
    return yes(reason, hydroxy) if len(hydroxy) == 3 else no(reason, hydroxy)
