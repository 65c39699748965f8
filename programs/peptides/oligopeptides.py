"""Oligopeptides that a chemist would name by their number of residues."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.peptides.residues import counted_peptide


@series(exact=True, scope="is", within="oligopeptide", rows=[
    row("CHEBI:48030", "tetrapeptide", 4),
    row("CHEBI:48545", "pentapeptide", 5),
])  # fmt: skip
def classify(molecule: Molecule, residues: int) -> Verdict:
    return counted_peptide(molecule, residues)
