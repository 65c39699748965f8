"""A 2-hydroxy acid, or its anion, with a stated configuration at C-2."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, row, series

ALPHA_HYDROXY_ACID = "[CX4]([OH])C(=O)[OD1]"


def describe(label: str) -> str:
    return f"a hydroxy group at a C-2 {f'with the {label} configuration' if label else 'with no stated configuration'}"


@series(exact=True, scope="is", within="carbonyl compound", screen=ALPHA_HYDROXY_ACID, rows=[
    row("CHEBI:17893", "(2R)-2-hydroxy monocarboxylic acid", "R", within="2-hydroxy monocarboxylic acid"),
    row("CHEBI:17375", "(2S)-2-hydroxy monocarboxylic acid", "S", within="2-hydroxy monocarboxylic acid"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    for match in molecule.matches(ALPHA_HYDROXY_ACID):
        yield Fact(describe, (molecule.cip.get(match[0], ""),), match)
