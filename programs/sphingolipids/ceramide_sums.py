"""Ceramides and sphingomyelins by the carbons and C=C bonds of base and N-acyl group together."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.lipids.sums import ceramide_sums

HEADS = ("H", "phosphocholine", "phosphoethanolamine", "hexosyl")


def describe(head: str, prefix: str, carbons: int, double_bonds: int) -> str:
    return (
        f"a ceramide of {prefix}{carbons}:{double_bonds} in all, with {head} on the oxygen of C-1"
    )


@series(exact=True, scope="is", within="sphingolipid", rows=[
    row("CHEBI:137568", "Cer(d34:0)", "H", "d", 34, 0, within="N-acylsphingoid"),
    row("CHEBI:137569", "Cer(d34:1)", "H", "d", 34, 1, within="N-acylsphingoid"),
    row("CHEBI:137570", "Cer(d38:1)", "H", "d", 38, 1, within="N-acylsphingoid"),
    row("CHEBI:141731", "Cer(d38:2)", "H", "d", 38, 2, within="N-acylsphingoid"),
    row("CHEBI:137571", "Cer(d40:1)", "H", "d", 40, 1, within="N-acylsphingoid"),
    row("CHEBI:155814", "Cer(d40:2)", "H", "d", 40, 2, within="N-acylsphingoid"),
    row("CHEBI:137572", "Cer(d41:1)", "H", "d", 41, 1, within="N-acylsphingoid"),
    row("CHEBI:85777", "Cer(d42:1)", "H", "d", 42, 1, within="N-acylsphingoid"),
    row("CHEBI:137573", "Cer(d43:1)", "H", "d", 43, 1, within="N-acylsphingoid"),
    row("CHEBI:138900", "HexCer(d32:1)", "hexosyl", "d", 32, 1, within="cerebroside"),
    row("CHEBI:167035", "HexCer(d42:1)", "hexosyl", "d", 42, 1, within="cerebroside"),
    row("CHEBI:155818", "HexCer(d42:2)", "hexosyl", "d", 42, 2, within="cerebroside"),
    row("CHEBI:72505", "sphingomyelin 30:1", "phosphocholine", "d", 30, 1, within="sphingomyelin"),
    row("CHEBI:72510", "sphingomyelin 32:2", "phosphocholine", "d", 32, 2, within="sphingomyelin"),
    row("CHEBI:72514", "sphingomyelin 34:1", "phosphocholine", "d", 34, 1, within="sphingomyelin"),
    row("CHEBI:64587", "sphingomyelin 34:2", "phosphocholine", "d", 34, 2, within="sphingomyelin"),
    row("CHEBI:133629", "sphingomyelin 35:1", "phosphocholine", "d", 35, 1, within="sphingomyelin"),
    row("CHEBI:72518", "sphingomyelin 36:1", "phosphocholine", "d", 36, 1, within="sphingomyelin"),
    row("CHEBI:72519", "sphingomyelin 36:2", "phosphocholine", "d", 36, 2, within="sphingomyelin"),
    row("CHEBI:72520", "sphingomyelin 36:3", "phosphocholine", "d", 36, 3, within="sphingomyelin"),
    row("CHEBI:90495", "sphingomyelin 37:0", "phosphocholine", "d", 37, 0, within="sphingomyelin"),
    row("CHEBI:72523", "sphingomyelin 38:1", "phosphocholine", "d", 38, 1, within="sphingomyelin"),
    row("CHEBI:72524", "sphingomyelin 38:2", "phosphocholine", "d", 38, 2, within="sphingomyelin"),
    row("CHEBI:85761", "sphingomyelin 39:1", "phosphocholine", "d", 39, 1, within="sphingomyelin"),
    row("CHEBI:72527", "sphingomyelin 40:0", "phosphocholine", "d", 40, 0, within="sphingomyelin"),
    row("CHEBI:72528", "sphingomyelin 40:1", "phosphocholine", "d", 40, 1, within="sphingomyelin"),
    row("CHEBI:72529", "sphingomyelin 40:2", "phosphocholine", "d", 40, 2, within="sphingomyelin"),
    row("CHEBI:83893", "sphingomyelin 41:1", "phosphocholine", "d", 41, 1, within="sphingomyelin"),
    row("CHEBI:85762", "sphingomyelin 41:2", "phosphocholine", "d", 41, 2, within="sphingomyelin"),
    row("CHEBI:72534", "sphingomyelin 42:2", "phosphocholine", "d", 42, 2, within="sphingomyelin"),
    row("CHEBI:72535", "sphingomyelin 42:3", "phosphocholine", "d", 42, 3, within="sphingomyelin"),
    row("CHEBI:72537", "sphingomyelin 44:0", "phosphocholine", "d", 44, 0, within="sphingomyelin"),
    row("CHEBI:72539", "sphingomyelin 44:2", "phosphocholine", "d", 44, 2, within="sphingomyelin"),
    row("CHEBI:85763", "sphingomyelin 45:1", "phosphocholine", "d", 45, 1, within="sphingomyelin"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    heads = [unit.head for unit in sphingoids(molecule) if unit.head]
    head = next((name for name in HEADS if any(one.fits(name) for one in heads)), "another group")
    for found in ceramide_sums(molecule):
        yield (
            Fact(describe, (head, *found.values), found.atoms) if isinstance(found, Fact) else found
        )
