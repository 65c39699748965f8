"""A compound with a 4-bora-3a,4a-diaza-s-indacene skeleton that has two fluoro groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51108",
    "BODIPY compound",
    exact=True,
    scope="contains",
    within="4-bora-3a,4a-diaza-s-indacene",
    screen="[#6]1~[#6]~[#6]~[#7]2~[#5]~[#7]3~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2.F",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "4-bora-3a,4a-diaza-s-indacene", "C1CCN2BN3CCCC3CC12")
        .bearing("fluoro group", "F", on="[#5]", count=2)
        .decide()
    )
