"""The esters of one fatty acid, such as hexadecanoate ester.

A row gives the carbons, the C=C bonds, the further groups and the shape.
"""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, row, series
from molkind.chem.lipids.carriers import Carrier, compositions


@series(exact=True, scope="contains", within="fatty acid ester", rows=[
    row("CHEBI:50477", "butyrate ester", 4, 0, (), "straight"),
    row("CHEBI:87656", "hexanoate ester", 6, 0, (), "straight"),
    row("CHEBI:50898", "heptanoate ester", 7, 0, (), "straight"),
    row("CHEBI:87657", "octanoate ester", 8, 0, (), "straight"),
    row("CHEBI:87658", "decanoate ester", 10, 0, (), "straight"),
    row("CHEBI:87659", "dodecanoate ester", 12, 0, (), "straight"),
    row("CHEBI:87691", "tetradecanoate ester", 14, 0, (), "straight"),
    row("CHEBI:25835", "hexadecanoate ester", 16, 0, (), "straight"),
    row("CHEBI:75925", "octadecanoate ester", 18, 0, (), "straight"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    yield from compositions(molecule, Carrier.ESTER)
