"""An anthraquinone with just three hydroxy groups on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.acenes import anthraquinones


@program(
    "CHEBI:37488",
    "trihydroxyanthraquinone",
    exact=True,
    scope="contains",
    within="hydroxyanthraquinones",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return anthraquinones(molecule).bearing("hydroxy group", "[OX2H1]", count=3).decide()
