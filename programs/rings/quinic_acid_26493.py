"""Quinic acid, or an ester or ether of it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

QUINIC_ACID = "[CX4]1([OX2])(C(=O)[OX2])[CH2]C([OX2])C([OX2])C([OX2])[CH2]1"


@program(
    "CHEBI:26493",
    "quinic acid",
    exact=True,
    scope="contains",
    within="carbocyclic compound",
    screen=QUINIC_ACID,
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule,
        "quinic acid",
        QUINIC_ACID,
        drawn=True,
    ).decide()
