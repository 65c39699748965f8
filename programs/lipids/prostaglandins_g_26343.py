"""A prostanoic acid derivative with a 15-hydroperoxy chain and a 9,11-endoperoxide ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.prostanoids import prostaglandin_with


@program("CHEBI:26343", "prostaglandins G", exact=True, scope="is", screen="C1CC2CC1OO2")
def classify(molecule: Molecule) -> Verdict:
    return prostaglandin_with(molecule, "G")
