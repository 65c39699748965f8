"""A molecule with a stated number of hydroxy groups. A sugar is named as a sugar instead."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import ALCOHOL, HYDROXY
from molkind.chem.groups.units import nucleobase_atoms, sugar_atoms
from molkind.chem.wording import counted

GLYCOSIDIC_BOND = "[CX4](@O)-!@[#7,$(O([#6])[#6])]"


def describe(count: int) -> str:
    return counted(count, "hydroxy group")


@series(exact=True, scope="is", within=("polyol", "molecule"), rows=[
    row("CHEBI:23824", "diol", 2),
    row("CHEBI:27136", "triol", 3),
    row("CHEBI:33573", "tetrol", 4),
    row("CHEBI:37205", "pentol", 5),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    oxygens = molecule.anchors(HYDROXY)
    if alcohols := molecule.anchors(ALCOHOL):
        oxygens -= nucleobase_atoms(molecule) - alcohols
    # Outside glycosides, a ring ketone's hydrate is named by its hydroxy groups, not as a sugar.
    is_hydrate = molecule.has("[C;R]([OH])[OH]") and not molecule.has(GLYCOSIDIC_BOND)
    sugars = frozenset() if is_hydrate else sugar_atoms(molecule)
    if taken := oxygens & sugars or alcohols & nucleobase_atoms(molecule):
        yield no("has hydroxy groups that belong to a sugar or a nucleobase", taken)
    else:
        yield Fact(describe, (len(oxygens),), oxygens)
