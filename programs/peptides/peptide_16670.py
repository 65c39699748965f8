"""An uncharged molecule in which peptide bonds join two or more amino-acid residues."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.peptides.residues import named_peptide_verdict


@program("CHEBI:16670", "peptide", exact=True, scope="is", within="carboxamide")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    return named_peptide_verdict(molecule)
