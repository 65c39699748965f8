"""A prostanoic acid derivative with a 9-oxo-10-ene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.prostanoids import prostaglandin_with


@program("CHEBI:26334", "prostaglandins A", exact=True, scope="is", screen="O=C1C=CCC1")
def classify(molecule: Molecule) -> Verdict:
    return prostaglandin_with(molecule, "A")
