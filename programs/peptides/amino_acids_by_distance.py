"""Amino acids whose amino group lies further from the carboxy group than alpha."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import group_verdict
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN


@series(exact=True, scope="is", rows=[
    row("CHEBI:33706", "beta-amino acid", "beta", 1, within="non-proteinogenic amino acid"),
])  # fmt: skip
def classify(molecule: Molecule, letter: str, between: int, oxygen: str = "[OX2H]") -> Verdict:
    """`between` counts the carbons between the one with the amino group and the carboxy group."""
    smarts = f"{AMINO_NITROGEN}[C;!$(CC(=O)[OD1])]{'~C' * between}C(=O){oxygen}"
    return group_verdict(molecule, "amino group", smarts, where=f"{letter} to a carboxy group")
