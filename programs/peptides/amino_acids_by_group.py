"""Amino acids that have a further element, group or ring."""

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.wording import with_article


@series(exact=True, scope="is", rows=[
    row("CHEBI:33856", "aromatic amino acid", "aromatic ring", patterns="a", within="amino acid"),
    row("CHEBI:26629", "selenoamino acid", "selenium atom", patterns="[#34]", within="amino acid"),
    row("CHEBI:24470", "haloamino acid", "halo group", patterns="[F,Cl,Br,I][#6]", within="non-proteinogenic amino acid"),
    row("CHEBI:24068", "fluoroamino acid", "fluoro group", patterns="F[#6]", within="haloamino acid"),
    row("CHEBI:24862", "iodoamino acid", "iodo group", patterns="I[#6]", within="haloamino acid"),
    row("CHEBI:50760", "N-hydroxy-alpha-amino-acid", "N-hydroxy group", patterns=("[OX2H][NX3;!$(NC=O)]", "[OX2H]N=C(N)N"), within="hydroxy-amino acid"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    if atoms := molecule.anchors(*patterns):
        return yes(f"is an amino acid with {with_article(noun)}", atoms)
    return no(f"has no {noun}")
