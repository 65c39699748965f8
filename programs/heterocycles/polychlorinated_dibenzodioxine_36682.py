"""A compound with an at least partly aromatic, unfused dibenzodioxine skeleton that has two chloro
groups or more.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:36682",
    "polychlorinated dibenzodioxine",
    exact=True,
    scope="contains",
    within="dibenzodioxine",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#8]~[#6]~1~2.Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzodioxine", "C1CCCC2OC3CCCCC3OC12")
        .partly_aromatic()
        .unfused()
        .bearing("chloro group", "Cl", or_more=True, count=2)
        .decide()
    )
