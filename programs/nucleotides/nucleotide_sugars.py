"""Nucleotide sugars by their carrier, such as UDP, and by the sugar that it holds."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.wording import with_article


def describe(carrier: str, sugar: str, anomeric: bool) -> str:
    return (
        f"{carrier} on {'the anomeric' if anomeric else 'another'} carbon of {with_article(sugar)}"
    )


@series(exact=True, scope="is", within="nucleotide-sugar", rows=[
    row("CHEBI:20878", "CMP-sugar", "CMP", ANY, True, within="pyrimidine nucleotide-sugar"),
    row("CHEBI:17297", "UDP-sugar", "UDP", ANY, True, within="pyrimidine nucleotide-sugar"),
    row("CHEBI:35262", "UDP-amino sugar", "UDP", "amino sugar", True, within="UDP-sugar"),
    row("CHEBI:22080", "TDP-sugar", {"TDP", "dTDP"}, ANY, ANY, within="pyrimidine nucleotide-sugar"),
    row("CHEBI:23557", "dTDP-sugar", "dTDP", ANY, ANY, within="TDP-sugar"),
    row("CHEBI:20873", "CDP-sugar", "CDP", ANY, True, within="pyrimidine nucleotide-sugar"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for bound in nucleotide_sugars(molecule):
        sugar = bound.sugar
        if len(bound.nucleoside.phosphates[5].ends) == 1:
            hexose = sugar.size == 6 and sugar.kind in ("aldose", "ketose")
            kind = "amino sugar" if sugar.amino else "hexose" if hexose else "sugar"
            yield Fact(describe, (bound.carrier, kind, bound.locant == sugar.centre), bound.atoms)
    yield no("has a further ester group on its phosphate")
