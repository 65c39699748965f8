"""A compound with an unfused naphtho-gamma-pyrone skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:64542",
    "naphtho-gamma-pyrone",
    exact=True,
    scope="contains",
    within="naphthopyran",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyran")
        .bearing("oxo group", "[OX1;$(O=*)]", at=4)
        .fused_to(skeleton(molecule, "naphthalene").partly_aromatic(), name="naphtho-gamma-pyrone")
        .unfused()
        .decide()
    )
