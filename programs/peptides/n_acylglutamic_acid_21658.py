"""Glutamic acid with an acyl group on its alpha nitrogen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict
from molkind.chem.peptides.residues import peptide_verdict


@program("CHEBI:21658", "N-acylglutamic acid", exact=True, scope="is", within="N-acyl-amino acid")
def classify(molecule: Molecule) -> Verdict:
    if peptide := peptide_verdict(molecule):
        return no(f"is a peptide, which {peptide.reason}", peptide.atoms)
    return group_verdict(
        molecule,
        "N-acyl residue of glutamic acid",
        "O=C-!@[NH][CH]([CH2][CH2]C(=O)[OX2H])C(=O)[OX2H]",
    )
