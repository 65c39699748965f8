"""A saturated system of two rings, by a heteroatom in it. An epoxide may be fused on."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.systems import ring_systems

NAMES = {"N": "nitrogen", "O": "oxygen", "S": "sulfur"}
# A ring through a metal is a chelate, and one through phosphorus a cyclic phosphate.
SKELETAL = {"N", "O", "S", "Se", "Si"}


def describe(symbol: str, epoxidised: bool) -> str:
    return f"a saturated system of two rings with {NAMES[symbol]} in it" + (
        ", and an epoxide fused on" * epoxidised
    )


@series(exact=True, scope="contains", within="organic heteropolycyclic compound", rows=[
    row("CHEBI:38295", "azabicycloalkane", "N", {False, True}),
    row("CHEBI:46733", "oxabicycloalkane", "O", False),
    row("CHEBI:38297", "thiabicycloalkane", "S", False),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for system in ring_systems(molecule):
        epoxide = any((one.size, one.heteroatoms) == (3, ("O",)) for one in system.rings)
        epoxidised = epoxide and system.count == 3
        plain = system.organic and SKELETAL.issuperset(system.heteroatoms)
        saturated = system.atoms.isdisjoint(molecule.find("a", "*=,#;@*"))
        if plain and saturated and (system.count == 2 or epoxidised):
            for symbol in sorted(NAMES.keys() & set(system.heteroatoms)):
                yield Fact(describe, (symbol, epoxidised), system.atoms)
    yield no("has no saturated heterocyclic system of just two rings")
