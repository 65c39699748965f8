"""The phosphates of myo-inositol outside phospholipids, by the number of phosphorylated positions."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.cyclitols import cyclitol_phosphates
from molkind.chem.wording import counted


def describe(inositol: str, phosphates: int) -> str:
    return f"{inositol} with {counted(phosphates, 'phosphate group')}"


@series(exact=True, scope="is", within="inositol phosphate", rows=[
    row("CHEBI:18087", "myo-inositol polyphosphate", "myo-inositol", range(2, 7)),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for ring in cyclitol_phosphates(molecule):
        yield Fact(describe, (ring.description, len(ring.phosphates)), ring.atoms)
    yield no("is a phospholipid, in which the inositol phosphate is only the head group")
