"""Phosphorylated monosaccharides, by their identity."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.sugars.carbohydrates import sugar_phosphates


def describe(name: str) -> str:
    return f"phosphorylated {name}"


@series(exact=True, scope="is", within="phospho sugar", rows=[
    row("CHEBI:21008", "glucose phosphate", "glucose", within="aldohexose phosphate"),
    row("CHEBI:24356", "glycerone phosphates", "glycerone", within="ketose phosphate"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in sugar_phosphates(molecule):
        yield Fact(describe, (sugar.name,), sugar.atoms)
