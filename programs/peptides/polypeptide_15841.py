"""A peptide of ten or more residues."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.charges import is_zwitterion
from molkind.chem.peptides import peptide_verdict


@program("CHEBI:15841", "polypeptide", exact=True, scope="is", screen=("C(=[O,S])[#7]", "N=CO"))
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge or (is_zwitterion(molecule) and molecule.has("[#7+;!H0]")):
        return no("is an ion or a zwitterion")
    return peptide_verdict(molecule, 10)
