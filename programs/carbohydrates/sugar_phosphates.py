"""Phosphorylated monosaccharides, by their kind and length."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, row, series
from molkind.chem.sugars.carbohydrates import sugar_phosphates
from molkind.chem.wording import number

SUGARS = {"aldose", "ketose"}


def describe(kind: str, size: int) -> str:
    return f"a phosphorylated {kind} of {number(size)} carbons"


@series(exact=True, scope="is", within="phospho sugar", rows=[
    row("CHEBI:84055", "pentose phosphate", SUGARS, 5),
    row("CHEBI:47878", "hexose phosphate", SUGARS, 6),
    row("CHEBI:35131", "aldose phosphate", "aldose", ANY),
    row("CHEBI:25900", "aldopentose phosphate", "aldose", 5, within=("aldose phosphate", "pentose phosphate")),
    row("CHEBI:21037", "aldohexose phosphate", "aldose", 6, within=("aldose phosphate", "hexose phosphate")),
    row("CHEBI:35132", "ketose phosphate", "ketose", ANY),
    row("CHEBI:24972", "ketohexose phosphate", "ketose", 6, within=("ketose phosphate", "hexose phosphate")),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in sugar_phosphates(molecule):
        yield Fact(describe, (sugar.kind, sugar.size), sugar.atoms)
