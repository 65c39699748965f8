"""Modified disaccharides by the parent of the sugar at their reducing end."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import modified_glycans


def describe(parent: str) -> str:
    return f"a modified disaccharide with {parent} at its reducing end"


@series(exact=True, scope="contains", within="disaccharide derivative", rows=[
    row("CHEBI:63361", "glycosylglucose derivative", "glucose"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for glycan in modified_glycans(molecule):
        root = glycan.root
        if glycan.size != 2 or root is None:
            continue
        # A chain that runs on, at either end, is a longer skeleton than the sugar's.
        longer = root.link == "C" and root.anomeric_group not in molecule.anchors("c")
        if not longer and root.carbons[-1] not in molecule.anchors("C([#6])[#6]"):
            yield Fact(describe, (root.parent,), glycan.atoms)
    yield no("has no disaccharide with a plain sugar at its reducing end")
