"""A compound with an at least partly aromatic pyrene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:59659",
    "pyrenes",
    exact=True,
    scope="contains",
    within="organic polycyclic compound",
    screen="[#6]1~[#6]~[#6]2~[#6]~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]4~[#6]~[#6]~[#6](~[#6]~1)~[#6]~2~[#6]~3~4",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "pyrene", "C1CC2CCC3CCCC4CCC(C1)C2C34").partly_aromatic().decide()
