"""Glycosides of a named disaccharide, such as rutinosides."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.glycans import glycosides

GLUCOSE = ("beta", "D", "glucose")


def describe(donor: tuple[str | None, ...], locant: int, root: tuple[str | None, ...]) -> str:
    first, second = ("-".join(filter(None, sugar)) for sugar in (donor, root))
    return f"{first} on C-{locant} of {second}, on an aglycone"


@series(exact=True, scope="contains", within="glycoside", rows=[
    row("CHEBI:24215", "gentiobioside", GLUCOSE, 6, GLUCOSE, within="beta-D-glucoside"),
    row("CHEBI:145470", "sophoroside", GLUCOSE, 2, GLUCOSE, within="beta-D-glucoside"),
    row("CHEBI:26587", "rutinoside", ("alpha", "L", "rhamnose"), 6, GLUCOSE, within="beta-D-glucoside"),
    row("CHEBI:25495", "neohesperidoside", ("alpha", "L", "rhamnose"), 2, GLUCOSE, within="beta-D-glucoside"),
    row("CHEBI:2220", "6-O-(beta-D-xylopyranosyl)-beta-D-glucopyranoside", ("beta", "D", "xylose"), 6, GLUCOSE, within="disaccharide derivative"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for glycan in glycosides(molecule):
        # Both are pyranoses whose chains end where the sugar's does.
        ends = {sugar.carbons[-1] for sugar in glycan.residues if sugar.size == 6}
        plain = all(sugar.form == "pyranose" for sugar in glycan.residues)
        if glycan.size == 2 and plain and ends.isdisjoint(molecule.anchors("C([#6])[#6]")):
            link = glycan.linkages[0]
            donor, root = ((one.anomer, one.series, one.name) for one in link[:2])
            yield Fact(describe, (donor, link.locant, root), glycan.atoms)
    yield no("has no disaccharide of two pyranoses on an aglycone")
