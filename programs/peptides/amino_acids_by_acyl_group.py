"""Amino acids with a named acyl group on a nitrogen."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import amino_acid_verdict


@series(exact=True, scope="is", within="N-acyl-amino acid", rows=[
    row("CHEBI:21575", "N-acetyl-amino acid", "acetylamino group", patterns="[NX3;!$(N[C;R]=C[C;R]=O)]C(=O)[CH3]"),
    row("CHEBI:21689", "N-carbamoyl-amino acid", "carbamoylamino group", patterns="[NX3]C(=O)[NH2]"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str]) -> Verdict:
    return amino_acid_verdict(molecule, noun, patterns[0], "carboxy group", CARBOXY)
