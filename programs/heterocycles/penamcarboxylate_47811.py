"""An anion with a penamcarboxylate skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.families import skeleton

PENAMCARBOXYLATE = "S1CC(C(=O)[O-])N2C(=O)CC12"


@program(
    "CHEBI:47811",
    "penamcarboxylate",
    exact=True,
    scope="is",
    within="penams",
    screen=PENAMCARBOXYLATE,
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0:
        return no("has no net negative charge")
    return skeleton(molecule, "penamcarboxylate", PENAMCARBOXYLATE, drawn=True).decide()
