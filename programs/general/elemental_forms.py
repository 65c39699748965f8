"""Consists of one element alone, with any charge."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, row, series
from molkind.chem.composition.elements import HALOGENS, PNICTOGENS, composition, element_name
from molkind.chem.wording import counted


def describe(symbol: str, count: int) -> str:
    return f"{counted(count, f'{element_name(symbol)} atom')} and no other element"


@series(exact=True, scope="is", within="elemental molecular entity", rows=[
    row("CHEBI:33465", "elemental pnictogen", PNICTOGENS, ANY, within=("inorganic molecular entity", "pnictogen molecular entity")),
    row("CHEBI:33434", "elemental halogen", HALOGENS, ANY),
    row("CHEBI:33260", "elemental hydrogen", "H", ANY, within=("inorganic molecular entity", "hydrogen molecular entity")),
    row("CHEBI:33403", "elemental sulfur", "S", ANY, within=("inorganic molecular entity", "sulfur molecular entity")),
    # By the number of atoms
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    for symbol, count in composition(molecule).items():
        yield Fact(describe, (symbol, count), molecule.atoms)
