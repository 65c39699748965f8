"""A compound with a partly aromatic skeleton of a pyrrole ring ortho- or peri-fused to a quinoline."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:50918",
    "pyrroloquinoline",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    peri = skeleton(
        molecule,
        "pyrroloquinoline",
        "C1CC2CCCC3CCN(C1)C23",
        "N1CCC2CNC3CCCC1C23",
        "N1CCC2NCC3CCCC1C23",
    )
    return peri.partly_aromatic().decide() or (
        skeleton(molecule, "quinoline")
        .fused_to(ring(molecule, "pyrrole"), name="pyrroloquinoline")
        .partly_aromatic()
        .decide()
    )
