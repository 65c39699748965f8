"""A molecule with several amino groups. The nitrogens of small rings are named with their ring."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, at_least, row, series
from molkind.chem.groups.nitrogen import amine_nitrogens
from molkind.chem.wording import counted


def describe(count: int) -> str:
    return f"{counted(count, 'amino group')} on one unit, outside small rings, sugars, bases and amino acids"


@series(exact=True, scope="is", within=("organic amino compound", "molecule"), rows=[
    row("CHEBI:88061", "polyamine", at_least(2)),
    row("CHEBI:23666", "diamine", 2, within="polyamine"),
    row("CHEBI:38751", "triamine", 3, within="polyamine"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact]:
    nitrogens = amine_nitrogens(molecule) - molecule.anchors("[N;r{3-7}]")
    if len(nitrogens) > 1:
        links = molecule.anchors("[#7,#8][#6,#15,#16]=O")
        units = [molecule.reach(atom, avoid=links) & nitrogens for atom in sorted(nitrogens)]
        nitrogens = max(units, key=len)
    yield Fact(describe, (len(nitrogens),), nitrogens)
