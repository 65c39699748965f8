"""An organyl group joined through oxygen to an organosilyl group; not a silyl ester or imidate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:47988",
    "silyl ether",
    exact=True,
    scope="contains",
    within=("organosilicon compound", "ether"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "silyl ether linkage", f"[OX2]({ORGANYL})[#14X4;$(*[#6])]")
