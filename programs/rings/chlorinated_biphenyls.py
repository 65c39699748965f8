"""Polychlorobiphenyls that bear nothing but chlorine, by how much of it."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.wording import counted


def describe(chlorines: int) -> str:
    return f"a biphenyl skeleton with {counted(chlorines, 'chlorine atom')} and nothing else on it"


@series(exact=True, scope="is", within="polychlorobiphenyl", rows=[
    row("CHEBI:36718", "dichlorobiphenyl", 2),
    row("CHEBI:36719", "trichlorobiphenyl", 3),
    row("CHEBI:36720", "tetrachlorobiphenyl", 4),
    row("CHEBI:36721", "pentachlorobiphenyl", 5),
    row("CHEBI:36722", "hexachlorobiphenyl", 6),
    row("CHEBI:85782", "heptachlorobiphenyl", 7),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    others = molecule.find("[!#1]") - molecule.find("Cl").union(
        molecule.matches("c1ccccc1-c1ccccc1")[0]
    )
    if others:
        yield no("has substituents other than chlorine", others)
    else:
        yield Fact(describe, (molecule.elements["Cl"],), molecule.atoms)
