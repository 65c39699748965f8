"""A peptide of ten or more residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.residues import peptide_verdict


@program("CHEBI:15841", "polypeptide", exact=True, scope="is", within="peptide")
def classify(molecule: Molecule) -> Verdict:
    return peptide_verdict(molecule, 10)
