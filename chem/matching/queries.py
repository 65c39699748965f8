"""The tests that a pattern makes of an atom or a bond, read from RDKit's description of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from rdkit import Chem

# Added to a charge, as a value is the number of a bit.
NEUTRAL = 128
_AROMATIC_TYPE = 1000
_PLAIN_TRAITS = {
    "AtomAtomicNum": "element",
    "AtomIsAromatic": "aromatic",
    "AtomHCount": "hydrogens",
    "AtomExplicitDegree": "degree",
    "AtomTotalDegree": "connections",
    "AtomRingBondCount": "ring_bonds",
    "AtomMinRingSize": "smallest_ring",
    "AtomIsotope": "isotope",
    "BondOrder": "bond_type",
    "BondInRing": "in_ring",
}
_SINGLE_OR_AROMATIC = 1 << int(Chem.BondType.SINGLE) | 1 << int(Chem.BondType.AROMATIC)
_EQUAL = re.compile(r"(\w+) (-?\d+) (=|!=) val")
_BOUND = re.compile(r"less_(?P<least>\w+) (\d+) <=|greater_(?P<most>\w+) (\d+) >=")
# RDKit's description does not show that a range is negated.
_NEGATED_RANGE = re.compile(r"!\w\{")


@dataclass(frozen=True, eq=False)
class Allows:
    """`values` has a bit for each value of the trait that passes."""

    trait: str
    values: int


@dataclass(frozen=True, eq=False)
class Inner:
    """`$(smarts)` or, if it is not `wanted`, `!$(smarts)`."""

    wanted: bool
    smarts: str


@dataclass(frozen=True, eq=False)
class Joined:
    """Both tests must pass, or else one of them."""

    both: bool
    first: "Test"
    second: "Test"


# None is a test that only RDKit can make.
Test = Allows | Inner | Joined | None
# Equal tests are one object, so that looking one up costs little however deep it is.
allows, joined, _inner = cache(Allows), cache(Joined), cache(Inner)
_TESTS: dict[tuple[type, str], Test] = {}


def test_of(part: Chem.Atom | Chem.Bond) -> Test:
    """The test that an atom or a bond of a pattern makes, stereochemistry aside."""
    smarts = part.GetSmarts()
    if _NEGATED_RANGE.search(smarts):
        return None
    key = type(part), smarts
    if key not in _TESTS:
        _TESTS[key] = _read(iter(part.DescribeQuery().split("\n")), _inner_patterns(smarts))
    return _TESTS[key]


def _read(lines: Iterator[str], inner: Iterator[str]) -> Test:
    """RDKit lists an operator before its two operands."""
    line = next(lines).strip()
    if line in ("AtomAnd", "AtomOr", "BondAnd", "BondOr"):
        return joined(line.endswith("And"), _read(lines, inner), _read(lines, inner))
    if line.startswith("RecursiveStructure"):
        return _inner("not" not in line, next(inner))
    if line in ("AtomNull", "BondNull"):
        return allows("element" if line == "AtomNull" else "bond_type", -1)
    if (found := _BOUND.fullmatch(line)) and (found["least"] or found["most"]) in _PLAIN_TRAITS:
        values = -1 << int(found[2]) if found["least"] else (2 << int(found[4])) - 1
        return allows(_PLAIN_TRAITS[found["least"] or found["most"]], values)
    if found := _EQUAL.fullmatch(line):
        return _equality(found[1], int(found[2]), flip=-(found[3] == "!="))
    return None


def _equality(name: str, value: int, flip: int) -> Test:
    if name in _PLAIN_TRAITS and value >= 0:
        return allows(_PLAIN_TRAITS[name], (1 << value) ^ flip)
    if name == "AtomType":
        aromatic, element = divmod(value, _AROMATIC_TYPE)
        kind = allows("element", (1 << element) ^ flip), allows("aromatic", (1 << aromatic) ^ flip)
        return joined(not flip, *kind)
    if name == "AtomIsAliphatic":
        return allows("aromatic", 1 ^ flip)
    if name == "AtomFormalCharge" and value >= -NEUTRAL:
        return allows("charge", (1 << NEUTRAL + value) ^ flip)
    if name == "AtomInNRings":
        return allows("rings", (~1 if value < 0 else 1 << value) ^ flip)
    if name == "SingleOrAromaticBond":
        return allows("bond_type", _SINGLE_OR_AROMATIC ^ flip)
    return None


def _inner_patterns(smarts: str) -> Iterator[str]:
    """The patterns in each outermost `$(...)`."""
    depth = start = 0
    for place, character in enumerate(smarts):
        if character == "(":
            start, depth = start if depth else place + 1, depth + 1
        elif character == ")" and not (depth := depth - 1):
            yield smarts[start:place]
