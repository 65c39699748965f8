"""A peptide of four residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.residues import counted_peptide


@program("CHEBI:48030", "tetrapeptide", exact=True, scope="is", within="oligopeptide")
def classify(molecule: Molecule) -> Verdict:
    return counted_peptide(molecule, 4)
