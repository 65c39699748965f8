"""Hydroxy fatty acids, their anions, esters and amides, by where the chain bears ascarylose."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.sugars.carbohydrates import ascarosides


def describe(form: str, from_end: int) -> str:
    place = f"omega-{from_end}" if from_end else "omega"
    return f"ascarylose on the {place} carbon of a fatty {form}"


@series(exact=True, scope="contains", within="ascaroside", rows=[
    row("CHEBI:78799", "hydroxy fatty acid ascaroside", {"acid", "ester", "amide", "anhydride"}, ANY),
    row("CHEBI:79204", "omega-hydroxy fatty acid ascaroside", {"acid", "ester", "amide", "anhydride"}, 0, within="hydroxy fatty acid ascaroside"),
    row("CHEBI:79205", "(omega-1)-hydroxy fatty acid ascaroside", {"acid", "ester"}, 1, within="hydroxy fatty acid ascaroside"),
    row("CHEBI:140307", "hydroxy fatty acid ascaroside anion", "acid anion", ANY, scope="is"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    links = {sugar.anomeric_group for sugar in ascarosides(molecule) if sugar.link == "O"}
    for form, smarts in (
        ("acid", "[OX2H1]"),
        ("ester", "[OX2]([#6])[#6]"),
        ("anhydride", "OP"),
        ("amide", "[NX3]"),
        ("acid anion", "[OX1-]"),
    ):
        for chain in acyl_groups(molecule, smarts):
            for position, _, atom in chain.substituents:
                if atom in links:
                    yield Fact(describe, (form, chain.length - position), chain.skeleton | {atom})
    yield no("has no acyl chain that bears its ascarylose")
