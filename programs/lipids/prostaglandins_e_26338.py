"""A prostanoic acid derivative with an 11-hydroxy-9-oxo ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.prostanoids import prostaglandin_with


@program(
    "CHEBI:26338",
    "prostaglandins E",
    exact=True,
    scope="is",
    screen="O=C1[CH2][CH1]([OH])[CH1][CH1]1",
)
def classify(molecule: Molecule) -> Verdict:
    return prostaglandin_with(molecule, "E")
