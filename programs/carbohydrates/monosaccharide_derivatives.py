"""Modified or substituted monosaccharides that are joined to no other sugar, by kind and length."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import is_unmodified, lone_residues
from molkind.chem.wording import number

SUGARS = {"aldose", "ketose"}


def describe(kind: str, size: int) -> str:
    return f"a modified {kind} of {number(size)} carbons"


@series(exact=True, scope="contains", within="carbohydrates and carbohydrate derivatives", rows=[
    row("CHEBI:63413", "triose derivative", SUGARS, 3),
    row("CHEBI:63409", "pentose derivative", SUGARS, 5),
    row("CHEBI:63385", "hexose derivative", SUGARS, 6),
    row("CHEBI:63407", "ketotriose derivative", "ketose", 3, within=("ketose derivative", "triose derivative")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if is_unmodified(molecule):
        yield no("is an unmodified carbohydrate")
        return
    for sugar in lone_residues(molecule):
        yield Fact(describe, (sugar.kind, sugar.size), sugar.atoms)
    yield no("has no sugar outside an oligosaccharide")
