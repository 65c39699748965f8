"""A compound with a partly aromatic tetraphene skeleton that has no further carbon ring fused to
it.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51067",
    "tetraphenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]3~[#6]~[#6]4~[#6]~[#6]~[#6]~[#6]~[#6]~4~[#6]~[#6]~3~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "tetraphene", "C1CCCC2CCC3CC4CCCCC4CC3C12")
        .partly_aromatic()
        .where(has_no_carbocycle_fused, "only within a larger system of carbon rings")
        .decide()
    )
