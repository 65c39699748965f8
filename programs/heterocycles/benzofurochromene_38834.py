"""A compound in which the furan ring of a 1-benzofuran is fused to the pyran ring of a chromene."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38834",
    "benzofurochromene",
    exact=True,
    scope="contains",
    within="organic heteropolycyclic compound",
    screen="[#8]1~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~[#6;!x2]~[#6;!x2]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule,
            "benzofurochromene",
            "O1CC2C3CCCCC3OC2C2CCCCC12",
            "O1CC2OC3CCCCC3C2C2CCCCC12",
            "O1C2OC3CCCCC3C2CC2CCCCC12",
            "O1C2C3CCCCC3OC2CC2CCCCC12",
        )
        .partly_aromatic()
        .decide()
    )
