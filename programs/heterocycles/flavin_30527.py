"""An isoalloxazine, oxidised or reduced, that is substituted at positions 7, 8 and 10."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:30527",
    "flavin",
    exact=True,
    scope="contains",
    within="benzopteridine",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzo[g]pteridine", "N1CNCC2NC3CCCCC3NC12")
        .bearing("oxygen atom", "[OX1,OX2H1]", at=(2, 4))
        .bearing("carbon substituent", "[#6]", at=(7, 10))
        .bearing("methyl group or a group in its place", "[#6,#7,#8]", at=8)
        .decide()
    )
