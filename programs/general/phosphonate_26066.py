"""Has a phosphonate ester or anion group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:26066", "phosphonate", exact=True, scope="contains", within="phosphonic acid derivative"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "phosphonate ester or anion group",
        "[PX4;$(P[#6]),H1](=[O,S])([O,S])[O,S;H0;!$(*(P)P)]",
    )
