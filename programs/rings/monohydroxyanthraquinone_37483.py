"""A compound with an at least partly aromatic anthracene skeleton that has no further carbon ring
fused on, an oxo group at each of positions 9 and 10 and one hydroxy group.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:37483",
    "monohydroxyanthraquinone",
    exact=True,
    scope="contains",
    within="hydroxyanthraquinones",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "anthracene")
        .partly_aromatic()
        .where(has_no_carbocycle_fused, "only within a larger system of carbon rings")
        .bearing("oxo group", "[OX1;$(O=*)]", at=(9, 10))
        .bearing("hydroxy group", "[OX2H1]", count=1)
        .decide()
    )
