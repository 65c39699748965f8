"""A compound with an epoxide on a ring that would otherwise be a benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:37410",
    "arene epoxide",
    exact=True,
    scope="contains",
    within="epoxide",
    screen="O1[C;R][C;R]1",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "epoxide| on a ring that would otherwise be a benzene ring",
        "O1C2[#6X3]=,:[#6X3][#6X3]=,:[#6X3]C12",
    )
