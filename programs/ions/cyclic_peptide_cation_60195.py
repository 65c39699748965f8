"""A peptide cation with a peptide bond in a ring of residues."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.residues import peptides


@program("CHEBI:60195", "cyclic peptide cation", exact=True, scope="is", within="peptide cation")
def classify(molecule: Molecule) -> Verdict:
    # A hydantoin or oxazolone is a ring on one residue, not a ring of them.
    small = molecule.anchors("[#6;r5]=O", "C1([OH])=NCC([OH])=NC1")
    for peptide in peptides(molecule):
        if any(link.in_ring and link.carbon not in small for link in peptide.bonds):
            return yes(
                f"is a cation of {peptide.description}, and its chain closes a ring", peptide.atoms
            )
    return no("is a peptide cation with no peptide bond in a ring of residues")
