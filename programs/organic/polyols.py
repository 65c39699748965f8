"""A molecule with a stated number of hydroxy groups. A sugar is named as a sugar instead."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import ALCOHOL, HYDROXY
from molkind.chem.groups.units import nucleobase_atoms, sugar_atoms
from molkind.chem.wording import counted


def describe(count: int) -> str:
    return counted(count, "hydroxy group")


@series(exact=True, scope="is", within=("polyol", "molecule"), rows=[
    row("CHEBI:23824", "diol", 2),
    row("CHEBI:27136", "triol", 3),
    row("CHEBI:33573", "tetrol", 4),
    row("CHEBI:37205", "pentol", 5),
    row("CHEBI:37206", "hexol", 6),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    oxygens = molecule.anchors(HYDROXY)
    if molecule.has(ALCOHOL):
        oxygens -= nucleobase_atoms(molecule)
    if on_sugars := oxygens & sugar_atoms(molecule):
        yield no("has hydroxy groups that belong to a sugar", on_sugars)
    else:
        yield Fact(describe, (len(oxygens),), oxygens)
