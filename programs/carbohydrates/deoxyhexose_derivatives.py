"""Modified or substituted deoxyhexoses, by the number of deoxy positions."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import carbohydrate_residues
from molkind.chem.wording import counted


def describe(deoxy: int) -> str:
    return f"a modified hexose with {counted(deoxy, 'deoxy position')}"


@series(exact=True, scope="contains", within="deoxy sugar derivative", rows=[
    row("CHEBI:63340", "deoxyhexose derivative", range(1, 6)),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in carbohydrate_residues(molecule):
        if sugar.size == 6 and sugar.kind in ("aldose", "ketose"):
            yield Fact(describe, (len(sugar.deoxy),), sugar.atoms)
    yield no("has no hexose residue")
