"""Modified or substituted oligosaccharides, by the number of units and whether one is an amino sugar.

A carbasugar, as in acarbose, may count as a unit, but not in the smallest classes.
"""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, at_least, no, row, series
from molkind.chem.sugars.analogues import unit_counts
from molkind.chem.sugars.carbohydrates import modified_glycans
from molkind.chem.wording import counted


def describe(size: int, amino: bool, sugars_only: bool) -> str:
    units = counted(size, "sugar residue" if sugars_only else "sugar or sugar-like unit")
    return f"a modified glycan of {units} with {'an' if amino else 'no'} amino sugar"


@series(exact=True, scope="contains", within="glycan", rows=[
    row("CHEBI:63353", "disaccharide derivative", 2, ANY, True),
    row("CHEBI:63571", "trisaccharide derivative", 3, ANY, ANY),
    row("CHEBI:63567", "tetrasaccharide derivative", 4, ANY, ANY),
    row("CHEBI:63566", "pentasaccharide derivative", 5, ANY, ANY),
    row("CHEBI:63565", "hexasaccharide derivative", 6, ANY, ANY),
    row("CHEBI:63568", "heptasaccharide derivative", 7, ANY, ANY),
    row("CHEBI:71061", "octasaccharide derivative", 8, ANY, ANY),
    row("CHEBI:68817", "nonasaccharide derivative", 9, ANY, ANY),
    row("CHEBI:68692", "decasaccharide derivative", 10, ANY, ANY),
    row("CHEBI:22483", "amino oligosaccharide", ANY, True, True),
    row("CHEBI:22480", "amino disaccharide", 2, True, True),
    row("CHEBI:59266", "amino trisaccharide", 3, True, True),
    row("CHEBI:59412", "amino tetrasaccharide", 4, True, True),
    row("CHEBI:59268", "amino pentasaccharide", 5, True, ANY, within="pentasaccharide derivative"),
    row("CHEBI:61855", "amino hexasaccharide", 6, True, ANY, within="hexasaccharide derivative"),
    row("CHEBI:70970", "amino heptasaccharide", 7, True, ANY),
    row("CHEBI:71060", "amino octasaccharide", 8, True, ANY, within="octasaccharide derivative"),
    row("CHEBI:68818", "amino nonasaccharide", 9, True, ANY),
    row("CHEBI:68691", "amino decasaccharide", 10, True, ANY, within="decasaccharide derivative"),
    row("CHEBI:22506", "aminoglycan", at_least(11), True, True),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for glycan in modified_glycans(molecule):
        amino = any(sugar.amino for sugar in glycan.residues)
        for size in unit_counts(glycan):
            yield Fact(describe, (size, amino, size == glycan.size), glycan.atoms)
    yield no("is an unmodified oligosaccharide")
