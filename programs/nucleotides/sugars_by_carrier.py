"""Nucleotide sugars of guanosine diphosphate, by the sugar that they hold."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.kinds import (
    has_plain_sugar,
)
from molkind.chem.nucleotides.nucleosides import (
    nucleotide_sugars,
)
from molkind.chem.wording import with_article


def describe(carrier: str, kind: str, name: str) -> str:
    return f"{carrier} on {name}, {with_article(kind)}"


@series(exact=True, scope="is", within="purine nucleotide-sugar", rows=[
    row("CHEBI:21169", "GDP-sugar", "GDP", ANY, ANY),
    row("CHEBI:21168", "GDP-mannose", "GDP", "aldose", "mannose", within="GDP-sugar"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for bound in nucleotide_sugars(molecule):
        unit, sugar = bound.nucleoside, bound.sugar
        if (
            has_plain_sugar(unit)
            and len(unit.phosphates[5].ends) == 1
            and sugar.link not in ("N", "C")
        ):
            bare = not sugar.locants("acyloxy", "methoxy", "ether", "sulfate")
            name = sugar.name if bare else f"substituted {sugar.name}"
            yield Fact(describe, (bound.carrier, sugar.kind, name), bound.atoms)
    yield no("has a changed ribose, a phosphate triester, or its sugar bound to nitrogen or carbon")
