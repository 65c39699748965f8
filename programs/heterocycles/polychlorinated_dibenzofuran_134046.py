"""A compound with an at least partly aromatic, unfused, aromatic dibenzofuran skeleton that has
two chloro groups or more.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:134046",
    "polychlorinated dibenzofuran",
    exact=True,
    scope="contains",
    within="dibenzofurans",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#8]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~1~2.Cl",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzofuran")
        .partly_aromatic()
        .unfused()
        .aromatic()
        .bearing("chloro group", "Cl", or_more=True, count=2)
        .decide()
    )
