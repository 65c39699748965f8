"""Peptides and their zwitterions, by the number of residues in the longest chain."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.peptides.residues import peptides
from molkind.chem.wording import counted


def describe(residues: int) -> str:
    return f"a chain of {counted(residues, 'amino-acid residue')}"


@series(exact=True, scope="is", rows=[
    row("CHEBI:15841", "polypeptide", at_least(10), within="peptide"),
    row("CHEBI:90799", "dipeptide zwitterion", 2, within="peptide zwitterion"),
    row("CHEBI:155837", "tripeptide zwitterion", 3, within="peptide zwitterion"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for peptide in peptides(molecule)[:1]:
        yield Fact(describe, (peptide.size,), peptide.atoms)
    yield no("has no two amino-acid residues that a peptide bond joins")
