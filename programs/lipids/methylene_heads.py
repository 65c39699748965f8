"""Fatty chains and acyl groups that are saturated and unsubstituted next to C-1."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains


def describe(carrier: str, methylenes: int) -> str:
    places = ("no CH2 group at C-2", "a CH2 group at C-2", "CH2 groups at C-2 and C-3")
    return f"{places[methylenes]} of its {carrier}"


@series(exact=True, scope="is", rows=[
    row("CHEBI:83955", "2-saturated fatty acid anion", Carrier.ACID, {1, 2}, within="fatty acid anion"),
    row("CHEBI:84587", "2,3-saturated fatty aldehyde", Carrier.ALDEHYDE, 2, within="fatty aldehyde"),
    row("CHEBI:65111", "3-substituted propionyl-CoA(4-)", Carrier.COA, 2, within="acyl-CoA(4-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        methylenes = chain.has(2, "[CX4H2]") * (1 + chain.has(3, "[CX4H2]"))
        yield Fact(describe, (carrier, methylenes), chain.skeleton)
    yield no("has no fatty chain")
