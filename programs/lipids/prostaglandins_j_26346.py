"""A prostanoic acid derivative with an 11-oxo-9-ene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.prostanoids import prostaglandin_with


@program("CHEBI:26346", "prostaglandins J", exact=True, scope="is", screen="O=C1C=CCC1")
def classify(molecule: Molecule) -> Verdict:
    return prostaglandin_with(molecule, "J")
