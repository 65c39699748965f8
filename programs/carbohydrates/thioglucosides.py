"""A glucosyl group on sulfur."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.glycans import glycosyl_groups


def describe(name: str, side: str | None, anomer: str | None) -> str:
    return f"{'-'.join(filter(None, (anomer, side, name)))} on sulfur"


@series(exact=True, scope="contains", within="S-glycosyl compound", rows=[
    row("CHEBI:9553", "thioglucoside", "glucose", ANY, ANY),
    row("CHEBI:136438", "D-thioglucoside", "glucose", "D", ANY, within="thioglucoside"),
    row("CHEBI:136440", "beta-D-thioglucoside", "glucose", "D", "beta", within="D-thioglucoside"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in glycosyl_groups(molecule):
        if sugar.link == "S":
            yield Fact(describe, (sugar.name, sugar.series, sugar.anomer), sugar.atoms)
    yield no("has sulfur only between two sugars")
