"""A pyrimidine-2,4,6-trione, its 2-thioxo analogue, or an anion of either."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:22693",
    "barbiturates",
    exact=True,
    scope="contains",
    within="pyrimidone",
    screen="[OX1]~[#6]1~[#7]~[#6](~[O,S;X1])~[#7]~[#6](~[OX1])~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .unfused()
        .bearing("oxo or oxido group", "[OX1]", at=(4, 6))
        .bearing("oxygen or sulfur atom", "[O,S;X1]", at=2)
        .decide()
    )
