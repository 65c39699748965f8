"""A peptide zwitterion of two residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.residues import peptide_verdict


@program("CHEBI:90799", "dipeptide zwitterion", exact=True, scope="is", within="peptide zwitterion")
def classify(molecule: Molecule) -> Verdict:
    return peptide_verdict(molecule, 2, 2)
