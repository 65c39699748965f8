"""Acyl groups and aldehydes by the bond at a numbered carbon: trans-2-enoyl-CoAs and their kin."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains

BONDS = {"E": "trans C=C", "Z": "cis C=C", "": "C=C"}
DOUBLE = set(BONDS.values())
# No class names a later bond.
LAST_POSITION = 11


def describe(carrier: str, position: int, bond: str) -> str:
    return f"a {bond} bond between C-{position} and C-{position + 1} of its {carrier}"


@series(exact=True, scope="is", rows=[
    row("CHEBI:84588", "trans-2,3-unsaturated fatty aldehyde", Carrier.ALDEHYDE, 2, "trans C=C", within=("fatty aldehyde", "enal")),
    # Acyl-CoAs
    row("CHEBI:15469", "alk-2-enoyl-CoA", Carrier.COA, 2, DOUBLE, within=("2-enoyl-CoA", "unsaturated fatty acyl-CoA")),
    row("CHEBI:50998", "trans-2-enoyl-CoA", Carrier.COA, 2, "trans C=C", within="2-enoyl-CoA"),
    row("CHEBI:27773", "cis-3-enoyl-CoA", Carrier.COA, 3, "cis C=C", within="unsaturated fatty acyl-CoA"),
    row("CHEBI:85555", "(2E,4Z)-dienoyl-CoA", Carrier.COA, 4, "cis C=C", within="trans-2-enoyl-CoA"),
    row("CHEBI:85348", "11,12-saturated fatty acyl-CoA", Carrier.COA, 11, "single", within="fatty acyl-CoA"),
    # Their anions
    row("CHEBI:60015", "2,3-dehydroacyl-CoA(4-)", Carrier.COA, 2, DOUBLE, within="acyl-CoA(4-)"),
    row("CHEBI:58856", "2,3-trans-enoyl CoA(4-)", Carrier.COA, 2, "trans C=C", within="acyl-CoA(4-)"),
    row("CHEBI:58521", "trans-3-enoyl-CoA(4-)", Carrier.COA, 3, "trans C=C", within="acyl-CoA(4-)"),
    row("CHEBI:58903", "Delta(11)-fatty acyl-CoA(4-)", Carrier.COA, 11, DOUBLE, within="unsaturated fatty acyl-CoA(4-)"),
    row("CHEBI:84949", "(11E)-Delta(11)-fatty acyl-CoA(4-)", Carrier.COA, 11, "trans C=C", within="Delta(11)-fatty acyl-CoA(4-)"),
    row("CHEBI:84947", "(11Z)-Delta(11)-fatty acyl-CoA(4-)", Carrier.COA, 11, "cis C=C", within="Delta(11)-fatty acyl-CoA(4-)"),
    row("CHEBI:84948", "11,12-saturated fatty acyl-CoA(4-)", Carrier.COA, 11, "single", within="fatty acyl-CoA(4-)"),
    row("CHEBI:52831", "Delta(11)-fatty acyl-CoA", Carrier.COA, 11, DOUBLE, within="unsaturated fatty acyl-CoA"),
    row("CHEBI:85110", "(3E,5Z)-dienoyl-CoA(4-)", Carrier.COA, 5, "cis C=C", within="trans-3-enoyl-CoA(4-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        if carrier not in (Carrier.COA, Carrier.ALDEHYDE, Carrier.CARNITINE):
            continue
        multiple = {bond.position: bond for bond in chain.multiple_bonds}
        for position in range(2, min(chain.length, LAST_POSITION + 1)):
            bond = multiple.get(position)
            name = "single" if not bond else "triple" if bond.order == 3 else BONDS[bond.geometry]
            if not chain.has(position, "c"):
                yield Fact(describe, (carrier, position, name), chain.skeleton)
    yield no("has no aliphatic chain of three or more carbons")
