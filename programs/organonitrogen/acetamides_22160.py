"""Has an N-acetyl group outside an aromatic ring, or belongs to the 2-fluoroacetamides."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22160",
    "acetamides",
    exact=True,
    scope="contains",
    within="carboxamide",
    screen=("[CH3]C(=O)[NX3]", "F[CH2]C(=O)[NX3]"),
)
def classify(molecule: Molecule) -> Verdict:
    plain = group_verdict(molecule, "acetamide group", "C(=O)([CH3])[NX3]")
    return (
        plain or group_verdict(molecule, "2-fluoroacetamide group", "C(=O)([CH2]F)[NX3]") or plain
    )
