"""Free deoxy sugars, by their kind and length."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import free_sugars
from molkind.chem.wording import number


def describe(kind: str, size: int) -> str:
    return f"a deoxy {kind} chain of {number(size)} carbons as its whole structure"


@series(exact=True, scope="is", within="deoxy sugar", rows=[
    row("CHEBI:23628", "deoxyhexose", ANY, 6),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in free_sugars(molecule):
        yield Fact(describe, (sugar.kind, sugar.size), sugar.atoms)
    yield no("is not one free sugar")
