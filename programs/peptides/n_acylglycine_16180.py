"""Glycine with an acyl group on its nitrogen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.peptides.residues import peptide_verdict


@program("CHEBI:16180", "N-acylglycine", exact=True, scope="is", within="N-acyl-amino acid")
def classify(molecule: Molecule) -> Verdict:
    if peptide := peptide_verdict(molecule):
        return no(f"is a peptide, which {peptide.reason}", peptide.atoms)
    return group_verdict(molecule, "N-acyl residue of glycine", "[CH2](C(=O)[OX2H])N-!@C=O")
