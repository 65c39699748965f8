"""A neutral molecule with a stated number of carboxy groups."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.groups.functional import CARBOXY, CARBOXYLATE
from molkind.chem.wording import counted


def describe(count: int) -> str:
    return counted(count, "carboxy group")


@series(exact=True, scope="is", within=("carboxylic acid", "molecule"), rows=[
    row("CHEBI:25384", "monocarboxylic acid", 1),
    row("CHEBI:35692", "dicarboxylic acid", 2, within="dicarboxylic acids and O-substituted derivatives"),
    row("CHEBI:27093", "tricarboxylic acid", 3),
    row("CHEBI:35742", "tetracarboxylic acid", 4),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    count = len(molecule.anchors(CARBOXY))
    if count > 2 and (ionised := molecule.find(CARBOXYLATE)):
        yield no("has a carboxylate group, so is an inner salt of another acid", ionised)
    else:
        yield Fact(describe, (count,), molecule.find(CARBOXY))
