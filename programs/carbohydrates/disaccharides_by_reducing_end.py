"""Disaccharides by the sugar at their reducing end."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import free_glycans


def describe(name: str) -> str:
    return f"{name} at its reducing end"


@series(exact=True, scope="is", within="disaccharide", rows=[
    row("CHEBI:24405", "glycosylglucose", "glucose"),
    row("CHEBI:35317", "glycosylgalactose", "galactose"),
    row("CHEBI:35318", "glycosylmannose", "mannose"),
    row("CHEBI:35378", "glycosylfructose", "fructose"),
    row("CHEBI:59366", "glycosylfucose", "fucose"),
    row("CHEBI:55333", "glycosylrhamnose", "rhamnose"),
    row("CHEBI:145707", "glycosylarabinose", "arabinose"),
    row("CHEBI:35380", "glycosylxylose", "xylose"),
    row("CHEBI:152563", "glycosylglucopyranuronic acid", "glucuronic acid", within="monocarboxylic acid"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for glycan in free_glycans(molecule):
        if root := glycan.root:
            # Only the class of a uronic acid names a ring size.
            acyclic = root.kind == "uronic acid" and root.form != "pyranose"
            yield Fact(describe, (f"{root.form} " * acyclic + root.name,), glycan.atoms)
    yield no("has no reducing end")
