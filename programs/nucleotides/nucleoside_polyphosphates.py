"""One 2'-deoxyribonucleoside with a free di- or triphosphate at 5', by its base."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.kinds import (
    has_plain_sugar,
    mononucleotides,
)
from molkind.chem.wording import counted, with_article

DI = "nucleoside 5'-diphosphate"
TRI = "nucleoside 5'-triphoshate"


def describe(family: str, sugar: str, length: int) -> str:
    return f"{with_article(family)} base on {sugar}, with {counted(length, 'phosphate unit')} at 5'"


@series(exact=True, scope="is", rows=[
    row("CHEBI:37036", "purine 2'-deoxyribonucleoside 5'-diphosphate", "purine", "2-deoxyribose", 2, within=(DI, "purine nucleotide", "2'-deoxyribonucleoside 5'-phosphate")),
    row("CHEBI:37043", "pyrimidine 2'-deoxyribonucleoside 5'-triphosphate", "pyrimidine", "2-deoxyribose", 3, within=(TRI, "pyrimidine 2'-deoxyribonucleotide", "2'-deoxyribonucleoside 5'-phosphate")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for unit in mononucleotides(molecule):
        plain = has_plain_sugar(unit) and unit.sugar.at(3) == "hydroxy"
        if plain and set(unit.phosphates) == {5} and not unit.phosphates[5].ends:
            yield Fact(describe, (unit.family, unit.sugar_kind, unit.phosphorus_at(5)), unit.atoms)
    yield no("is not one nucleoside with a plain sugar and one free phosphate chain at 5'")
