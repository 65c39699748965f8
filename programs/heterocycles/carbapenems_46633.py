"""A compound with a carbapenem skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:46633",
    "carbapenems",
    exact=True,
    scope="contains",
    within=("beta-lactam", "organic heterobicyclic compound"),
    screen="C1[#6]~[#6]N2C(=O)CC12",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(
        molecule, "carbapenem", "C1C=CN2C(=O)CC12", "C1=CCN2C(=O)CC12", drawn=True
    ).decide()
