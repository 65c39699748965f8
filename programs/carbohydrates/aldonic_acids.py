"""Free aldonic acids, with their deoxy and keto forms, by the length of their chain."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import (
    free_sugars,
)
from molkind.chem.wording import number


def describe(size: int) -> str:
    return f"an aldonic acid chain of {number(size)} carbons as its whole structure"


@series(exact=True, scope="is", within=("carbohydrate", "monocarboxylic acid"), rows=[
    row("CHEBI:33752", "hexonic acid", 6),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if len(hydrates := molecule.anchors("[CX4]([OH])[OH]")) > 1:
        yield no("has several gem-diol groups", hydrates)
        return
    for sugar in free_sugars(molecule):
        # Ketoaldonic acids beyond six carbons, such as Kdo, are named as ulosonic acids.
        aldonic = sugar.kind == "aldonic acid" or (
            sugar.kind == "ketoaldonic acid" and sugar.size <= 6
        )
        if aldonic and sugar.locants("carboxy") and not (sugar.branches and sugar.deoxy):
            yield Fact(describe, (sugar.size,), sugar.atoms)
    yield no("is not one free aldonic acid")
