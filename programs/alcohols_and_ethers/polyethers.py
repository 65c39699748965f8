"""A molecule with several ether linkages. Those of acetals and sugar rings do not count."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, at_least, row, series
from molkind.chem.groups.functional import ether_oxygens
from molkind.chem.wording import counted


def describe(count: int) -> str:
    return counted(count, "ether linkage")


@series(exact=True, scope="is", within=("ether", "molecule"), rows=[
    row("CHEBI:46774", "polyether", at_least(2)),
    row("CHEBI:46786", "diether", 2, within="polyether"),
    row("CHEBI:46792", "hydroxypolyether", at_least(2), within=("polyether", "hydroxyether")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    oxygens = ether_oxygens(molecule)
    if len(oxygens) > 1:
        oxygens -= molecule.anchors("O[CX4][O,S]")
    yield Fact(describe, (len(oxygens),), oxygens)
