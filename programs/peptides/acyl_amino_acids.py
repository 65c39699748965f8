"""A named amino acid with an acyl group on its nitrogen, outside a peptide."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import group_verdict
from molkind.chem.peptides.residues import peptides

ACYL = "O=C-!@[NH][CH]"
ACYL_L = "O=C-!@[NH][C@@H]"
ACID = "C(=O)[OX2H]"


@series(exact=True, scope="is", rows=[
    row("CHEBI:16180", "N-acylglycine", "glycine", patterns=f"[CH2]({ACID})N-!@C=O", within="N-acyl-amino acid"),
    row("CHEBI:83946", "N-acyl-L-alanine", "L-alanine", patterns=f"{ACYL_L}([CH3]){ACID}", within="N-acyl-L-alpha-amino acid"),
    row("CHEBI:77673", "N-acyl-L-phenylalanine", "L-phenylalanine", patterns=f"{ACYL_L}([CH2]c1[cH][cH][cH][cH][cH]1){ACID}", within="N-acyl-L-alpha-amino acid"),
    row("CHEBI:90090", "N-acyl-L-tyrosine", "L-tyrosine", patterns=f"{ACYL_L}([CH2]c1[cH][cH]c([OH])[cH][cH]1){ACID}", within=("L-tyrosine derivative", "N-acyl-L-amino acid")),
    row("CHEBI:55414", "N-acylhomoserine", "homoserine", patterns=f"{ACYL}([CH2][CH2][OH]){ACID}", within="N-acyl-amino acid"),
    row("CHEBI:21654", "N-acyl-aspartic acid", "aspartic acid", patterns=f"{ACYL}([CH2]{ACID}){ACID}", within=("N-acyl-amino acid", "dicarboxylic acid")),
    row("CHEBI:21647", "N-acyl-L-aspartic acid", "L-aspartic acid", patterns=f"{ACYL_L}([CH2]{ACID}){ACID}", within=("N-acyl-L-alpha-amino acid", "dicarboxylic acid")),
    row("CHEBI:21658", "N-acylglutamic acid", "glutamic acid", patterns=f"{ACYL}([CH2][CH2]{ACID}){ACID}", within="N-acyl-amino acid"),
    row("CHEBI:21650", "N-acyl-L-glutamic acid", "L-glutamic acid", patterns=f"{ACYL_L}([CH2][CH2]{ACID}){ACID}", within="N-acyl-L-alpha-amino acid"),
    row("CHEBI:57670", "N-acylglycinate", "glycinate", patterns="[CH2](C(=O)[O-])[NH]-!@[CX3;$(C[#6]),$(CO[#6]),H1]=O", within="carboxylic acid anion"),
])  # fmt: skip
def classify(molecule: Molecule, name: str, *, patterns: tuple[str, ...]) -> Verdict:
    for peptide in peptides(molecule)[:1]:
        return no(f"is a peptide of {peptide.description}", peptide.atoms)
    return group_verdict(molecule, "N-acyl residue", *patterns, where=f"of {name}")
