"""A prostanoic acid derivative with a 6,9-epoxy-11-hydroxy ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.prostanoids import prostaglandin_with


@program(
    "CHEBI:26345",
    "prostaglandins I",
    exact=True,
    scope="is",
    screen="[OH][CH1]1[CH2][CH1]2OCC[CH1]2[CH1]1",
)
def classify(molecule: Molecule) -> Verdict:
    return prostaglandin_with(molecule, "I")
