"""A peptide of two residues that no oxygen on an alpha carbon also joins."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.residues import counted_peptide, named_peptide


@program("CHEBI:46761", "dipeptide", exact=True, scope="is", within="oligopeptide")
def classify(molecule: Molecule) -> Verdict:
    found = counted_peptide(molecule, 2)
    if found and (peptide := named_peptide(molecule)):
        for alpha, _, carbon in molecule.matches("[C;$(C(N)C=O)]@O@C"):
            if any(carbon in residue and alpha not in residue for residue in peptide.residues):
                return no(
                    "has its two units joined through an oxygen on an alpha carbon too", found.atoms
                )
    return found
