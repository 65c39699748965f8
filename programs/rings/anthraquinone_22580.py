"""A 9,10-anthraquinone that has no further carbon ring fused to it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.acenes import anthraquinones


@program(
    "CHEBI:22580",
    "anthraquinone",
    exact=True,
    scope="contains",
    within="acenoquinone",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return anthraquinones(molecule).decide()
