"""An anion with a penamcarboxylate skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:47811",
    "penamcarboxylate",
    exact=True,
    scope="is",
    within="penams",
    screen="S1CC(C(=O)[O-])N2C(=O)CC12",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("has no net negative charge")
    return skeleton(molecule, "penamcarboxylate", "S1CC(C(=O)[O-])N2C(=O)CC12", drawn=True).decide()
