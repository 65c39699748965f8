"""Cyclic nucleotides by the two positions that the phosphate bridges, and by their base."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.wording import listed, with_article


def describe(locants: tuple[int, ...], family: str) -> str:
    places = listed(f"{locant}'" for locant in locants)
    return f"{with_article(family)} nucleoside whose phosphate bridges {places}"


@series(exact=True, scope="is", within="cyclic nucleotide", rows=[
    row("CHEBI:18375", "nucleoside 3',5'-cyclic phosphate", (3, 5), ANY),
    row("CHEBI:19834", "3',5'-cyclic purine nucleotide", (3, 5), "purine", within=("nucleoside 3',5'-cyclic phosphate", "cyclic purine nucleotide")),
    row("CHEBI:18271", "2',3'-cyclic nucleotide", (2, 3), ANY),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for unit in nucleotides(molecule):
        if unit.cyclic and not unit.phosphates[unit.cyclic[0]].modified:
            yield Fact(describe, (unit.cyclic, unit.family), unit.atoms)
    yield no("has no plain phosphate that bridges two positions of one sugar")
