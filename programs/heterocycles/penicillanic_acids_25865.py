"""A compound with a penicillanic acid skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25865",
    "penicillanic acids",
    exact=True,
    scope="contains",
    within="penams",
    screen="S1C(C)(C)C(C(=O)[OH])N2C(=O)CC12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "penicillanic acid", "S1C(C)(C)C(C(=O)[OH])N2C(=O)CC12", drawn=True
    ).decide()
