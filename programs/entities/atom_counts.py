"""The widest classes, which need only a count of atoms, of carbon atoms or of elements."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, at_least, row, series
from molkind.chem.composition.elements import atom_count, composition
from molkind.chem.wording import counted


def describe(noun: str, count: int) -> str:
    return counted(count, noun)


@series(exact=True, scope="assembly", rows=[
    row("CHEBI:24431", "chemical entity", "atom", ANY),
    row("CHEBI:23367", "molecular entity", "atom", ANY),
    row("CHEBI:33238", "monoatomic entity", "atom", 1, scope="is"),
    row("CHEBI:36357", "polyatomic entity", "atom", at_least(2)),
    row("CHEBI:33259", "elemental molecular entity", "element", 1, scope="is"),
    row("CHEBI:37577", "heteroatomic molecular entity", "element", at_least(2)),
    row("CHEBI:24835", "inorganic molecular entity", "carbon atom", 0),
    row("CHEBI:64708", "one-carbon compound", "carbon atom", 1),
    row("CHEBI:50860", "organic molecular entity", "carbon atom", at_least(1)),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    yield Fact(describe, ("atom", atom_count(molecule)))
    yield Fact(describe, ("element", len(composition(molecule))))
    yield Fact(describe, ("carbon atom", molecule.elements["C"]))
