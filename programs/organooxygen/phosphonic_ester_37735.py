"""Has a phosphonate ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:37735",
    "phosphonic ester",
    exact=True,
    scope="contains",
    within=("phosphonic acid derivative", "ester"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "phosphonate ester group", f"[PX4;$(P[#6]),H1](=[O,S])([!#6;!#1])O{ORGANYL}"
    )
