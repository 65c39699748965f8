"""Nucleosides by their base, modified or not, and their sugar."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, row, series
from molkind.chem.nucleotides.kinds import has_d_ribose
from molkind.chem.nucleotides.nucleosides import Nucleoside, nucleosides
from molkind.chem.wording import with_article

DEOXY = {(2,): "2-deoxyribose", (3,): "3-deoxyribose", (2, 3): "2,3-dideoxyribose"}
RIBOSE = {"D-ribose", "5-deoxyribose"}
URACILS = {"uracil", "thymine"}


def describe(family: str, base: str, sugar: str) -> str:
    return f"{with_article(family)} base{'' if base == family else f' ({base})'} on {sugar}"


def sugar_of(unit: Nucleoside) -> str:
    if unit.deoxy == (5,):
        return "5-deoxyribose"
    return "D-ribose" if has_d_ribose(unit) else DEOXY.get(unit.without_oxygen, "another sugar")


@series(exact=True, scope="is", within="nucleoside", rows=[
    row("CHEBI:26394", "purine nucleoside", "purine", ANY, ANY, within="purines"),
    row("CHEBI:26399", "purine ribonucleoside", "purine", ANY, RIBOSE, within=("ribonucleoside", "purines")),
    row("CHEBI:27242", "uridines", ANY, URACILS, "D-ribose", within=("ribonucleoside", "pyrimidines")),
    row("CHEBI:48441", "pyrimidine 2',3'-dideoxyribonucleoside", "pyrimidine", ANY, "2,3-dideoxyribose", within="pyrimidine deoxyribonucleoside"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for unit in nucleosides(molecule):
        yield Fact(describe, (unit.family, unit.base, sugar_of(unit)), unit.atoms)
