"""Unsubstituted oligosaccharides, by the number of residues and the sugar that all of them are."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, row, series
from molkind.chem.sugars.carbohydrates import free_glycans
from molkind.chem.wording import counted


def describe(size: int, sugar: str) -> str:
    return f"a chain of {counted(size, 'residue')} of {sugar}"


@series(exact=True, scope="is", within="oligosaccharide", rows=[
    row("CHEBI:27150", "trisaccharide", 3, ANY),
    row("CHEBI:50126", "tetrasaccharide", 4, ANY),
    row("CHEBI:35369", "pentasaccharide", 5, ANY),
    row("CHEBI:35368", "hexasaccharide", 6, ANY),
    row("CHEBI:53463", "heptasaccharide", 7, ANY),
    row("CHEBI:61863", "octasaccharide", 8, ANY),
    row("CHEBI:24268", "glucooligosaccharide", ANY, "glucose"),
    row("CHEBI:146180", "glucotriose", 3, "glucose", within=("glucooligosaccharide", "trisaccharide")),
    row("CHEBI:147369", "glucotetraose", 4, "glucose", within=("glucooligosaccharide", "tetrasaccharide")),
    row("CHEBI:149465", "glucopentaose", 5, "glucose", within=("pentasaccharide", "glucooligosaccharide")),
    row("CHEBI:157698", "glucohexaose", 6, "glucose", within=("hexasaccharide", "glucooligosaccharide")),
    row("CHEBI:24151", "galactooligosaccharide", ANY, "galactose"),
    row("CHEBI:146179", "galactotriose", 3, "galactose", within=("galactooligosaccharide", "trisaccharide")),
    row("CHEBI:25174", "mannooligosaccharide", ANY, "mannose"),
    row("CHEBI:146181", "mannotriose", 3, "mannose", within=("mannooligosaccharide", "trisaccharide")),
    row("CHEBI:149503", "mannohexaose", 6, "mannose", within=("hexasaccharide", "mannooligosaccharide")),
    row("CHEBI:62864", "xylooligosaccharide", ANY, "xylose"),
    row("CHEBI:149464", "mannopentaose", 5, "mannose", within=("mannooligosaccharide", "pentasaccharide")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for glycan in free_glycans(molecule):
        names = {sugar.name for sugar in glycan.residues}
        yield Fact(
            describe,
            (glycan.size, min(names) if len(names) == 1 else "several sugars"),
            glycan.atoms,
        )
