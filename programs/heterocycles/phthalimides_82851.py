"""A compound with a phthalimide skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:82851",
    "phthalimides",
    exact=True,
    scope="contains",
    within="isoindoles",
    screen="O=C1NC(=O)c2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "phthalimide", "O=C1NC(=O)c2ccccc12", drawn=True).decide()
