"""Steroids by one group: what it is, at which carbon, and on which face."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.terpenoids.steroid_positions import STEROID_GROUPS
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import with_article


def describe(group: str, locant: int | str, face: str | None) -> str:
    return f"{with_article(group)} group {f'on the {face} face of' if face else 'at'} steroid C-{locant}"


@series(exact=True, scope="contains", within="steroid", rows=[
    row("CHEBI:35350", "hydroxy steroid", "hydroxy", ANY, ANY),
    row("CHEBI:71017", "1-hydroxy steroid", "hydroxy", 1, ANY),
    row("CHEBI:36857", "2-hydroxy steroid", "hydroxy", 2, ANY),
    row("CHEBI:36858", "2alpha-hydroxy steroid", "hydroxy", 2, "alpha"),
    row("CHEBI:36859", "2beta-hydroxy steroid", "hydroxy", 2, "beta"),
    row("CHEBI:36834", "3-hydroxy steroid", "hydroxy", 3, ANY),
    row("CHEBI:36835", "3alpha-hydroxy steroid", "hydroxy", 3, "alpha"),
    row("CHEBI:36836", "3beta-hydroxy steroid", "hydroxy", 3, "beta", within="secondary alcohol"),
    row("CHEBI:62846", "4-hydroxy steroid", "hydroxy", 4, ANY),
    row("CHEBI:36848", "5-hydroxy steroid", "hydroxy", 5, ANY),
    row("CHEBI:38194", "5alpha-hydroxy steroid", "hydroxy", 5, "alpha"),
    row("CHEBI:38195", "5beta-hydroxy steroid", "hydroxy", 5, "beta", within="5beta steroid"),
    row("CHEBI:36849", "6-hydroxy steroid", "hydroxy", 6, ANY),
    row("CHEBI:36850", "6alpha-hydroxy steroid", "hydroxy", 6, "alpha"),
    row("CHEBI:36851", "6beta-hydroxy steroid", "hydroxy", 6, "beta"),
    row("CHEBI:36844", "7-hydroxy steroid", "hydroxy", 7, ANY),
    row("CHEBI:36843", "7alpha-hydroxy steroid", "hydroxy", 7, "alpha"),
    row("CHEBI:35349", "7beta-hydroxy steroid", "hydroxy", 7, "beta"),
    row("CHEBI:139333", "8-hydroxy steroid", "hydroxy", 8, ANY),
    row("CHEBI:63644", "9-hydroxy steroid", "hydroxy", 9, ANY),
    row("CHEBI:36841", "11-hydroxy steroid", "hydroxy", 11, ANY),
    row("CHEBI:19129", "11alpha-hydroxy steroid", "hydroxy", 11, "alpha"),
    row("CHEBI:35346", "11beta-hydroxy steroid", "hydroxy", 11, "beta"),
    row("CHEBI:36845", "12-hydroxy steroid", "hydroxy", 12, ANY),
    row("CHEBI:36846", "12alpha-hydroxy steroid", "hydroxy", 12, "alpha"),
    row("CHEBI:36847", "12beta-hydroxy steroid", "hydroxy", 12, "beta"),
    row("CHEBI:36860", "14-hydroxy steroid", "hydroxy", 14, ANY),
    row("CHEBI:36861", "14alpha-hydroxy steroid", "hydroxy", 14, "alpha"),
    row("CHEBI:36862", "14beta-hydroxy steroid", "hydroxy", 14, "beta"),
    row("CHEBI:38089", "15-hydroxy steroid", "hydroxy", 15, ANY),
    row("CHEBI:83147", "15alpha-hydroxy steroid", "hydroxy", 15, "alpha"),
    row("CHEBI:38090", "15beta-hydroxy steroid", "hydroxy", 15, "beta"),
    row("CHEBI:36840", "16-hydroxy steroid", "hydroxy", 16, ANY),
    row("CHEBI:16799", "16alpha-hydroxy steroid", "hydroxy", 16, "alpha"),
    row("CHEBI:17354", "16beta-hydroxy steroid", "hydroxy", 16, "beta"),
    row("CHEBI:36838", "17-hydroxy steroid", "hydroxy", 17, ANY),
    row("CHEBI:35342", "17alpha-hydroxy steroid", "hydroxy", 17, "alpha"),
    row("CHEBI:35343", "17beta-hydroxy steroid", "hydroxy", 17, "beta"),
    row("CHEBI:36855", "18-hydroxy steroid", "hydroxy", 18, ANY),
    row("CHEBI:36842", "19-hydroxy steroid", "hydroxy", 19, ANY),
    row("CHEBI:36854", "20-hydroxy steroid", "hydroxy", 20, ANY),
    row("CHEBI:35344", "21-hydroxy steroid", "hydroxy", 21, ANY),
    row("CHEBI:36863", "22-hydroxy steroid", "hydroxy", 22, ANY),
    row("CHEBI:36866", "23-hydroxy steroid", "hydroxy", 23, ANY),
    row("CHEBI:36865", "24-hydroxy steroid", "hydroxy", 24, ANY),
    row("CHEBI:36864", "25-hydroxy steroid", "hydroxy", 25, ANY),
    row("CHEBI:36852", "26-hydroxy steroid", "hydroxy", 26, ANY),
    row("CHEBI:35789", "oxo steroid", "oxo", ANY, ANY),
    row("CHEBI:47788", "3-oxo steroid", "oxo", 3, ANY),
    row("CHEBI:36883", "6-oxo steroid", "oxo", 6, ANY),
    row("CHEBI:47789", "7-oxo steroid", "oxo", 7, ANY),
    row("CHEBI:47787", "11-oxo steroid", "oxo", 11, ANY),
    row("CHEBI:48070", "12-oxo steroid", "oxo", 12, ANY),
    row("CHEBI:61834", "15-oxo steroid", "oxo", 15, ANY),
    row("CHEBI:47786", "16-oxo steroid", "oxo", 16, ANY),
    row("CHEBI:19168", "17-oxo steroid", "oxo", 17, ANY),
    row("CHEBI:36887", "18-oxo steroid", "oxo", 18, ANY),
    row("CHEBI:38149", "19-oxo steroid", "oxo", 19, ANY),
    row("CHEBI:36885", "20-oxo steroid", "oxo", 20, ANY),
    row("CHEBI:36886", "21-oxo steroid", "oxo", 21, ANY),
    row("CHEBI:36884", "26-oxo steroid", "oxo", 26, ANY),
    row("CHEBI:145952", "4-formyl steroid", "formyl", 4, ANY),
    row("CHEBI:145954", "4alpha-formyl steroid", "formyl", 4, "alpha"),
    row("CHEBI:145955", "4beta-formyl steroid", "formyl", 4, "beta"),
    row("CHEBI:178195", "14-formyl steroid", "formyl", 14, ANY),
    row("CHEBI:176902", "14alpha-formyl steroid", "formyl", 14, "alpha"),
    row("CHEBI:145951", "4-hydroxymethylsteroid", "hydroxymethyl", 4, ANY),
    row("CHEBI:145944", "4alpha-hydroxymethyl steroid", "hydroxymethyl", 4, "alpha"),
    row("CHEBI:145945", "4beta-hydroxymethyl steroid", "hydroxymethyl", 4, "beta"),
    row("CHEBI:176901", "14alpha-hydroxymethyl steroid", "hydroxymethyl", 14, "alpha"),
    row("CHEBI:138029", "14alpha-methyl steroid", "methyl", 14, "alpha"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for steroid in steroids(molecule):
        for name, smarts in STEROID_GROUPS.items():
            for group in steroid.groups(smarts) if molecule.has(smarts) else ():
                yield Fact(describe, (name, group.locant, group.face), (group.carrier, group.atom))
    yield no("has no group on its steroid skeleton")
