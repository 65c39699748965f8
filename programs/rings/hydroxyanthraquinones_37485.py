"""An anthraquinone with a hydroxy group on an aromatic carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.acenes import anthraquinones


@program(
    "CHEBI:37485",
    "hydroxyanthraquinones",
    exact=True,
    scope="contains",
    within=("anthraquinone", "phenols"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return anthraquinones(molecule).bearing("hydroxy group", "[OX2H1]", on="c").decide()
