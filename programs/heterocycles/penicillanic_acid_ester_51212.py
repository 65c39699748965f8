"""A compound with a penicillanate ester skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51212",
    "penicillanic acid ester",
    exact=True,
    scope="contains",
    within="penams",
    screen="S1C(C)(C)C(C(=O)O[#6])N2C(=O)CC12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "penicillanate ester", "S1C(C)(C)C(C(=O)O[#6])N2C(=O)CC12", drawn=True
    ).decide()
