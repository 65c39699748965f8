"""Reads a chain's size from a class's name: "fatty acid 14:2" is drawn as a mere `*C(=O)O`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from molkind.chem.lipids.chains import size_band

UNBOUNDED = 1_000
MULTIPLIERS = {"mono": 1, "di": 2, "tri": 3, "tetra": 4, "penta": 5, "hexa": 6, "hepta": 7}
_UNITS = ("", "hen", "do", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona")
_TENS = {"dec": 10, "cos": 20, "triacont": 30, "tetracont": 40}
_STEMS = {
    **dict(zip(("prop", "but", "pent", "hex", "hept", "oct", "non"), range(3, 10), strict=True)),
    **{unit + ten: count + n for ten, count in _TENS.items() for n, unit in enumerate(_UNITS)},
    "undec": 11,
    "icos": 20,
    "henicos": 21,
    "heneicos": 21,
}
_LOCANTS = r"(?:-[\d,EZ]+-)?"
_SYSTEMATIC = re.compile(
    rf"({'|'.join(sorted(_STEMS, key=len, reverse=True))})a?{_LOCANTS}({'|'.join(MULTIPLIERS)})?"
    rf"(an|en)e?{_LOCANTS}(?:di)?(?:oic|oate|oyl|ol|al\b|als\b|yl|amide)"
)
_SATURATION = {
    "polyunsaturated": (2, UNBOUNDED),
    "monounsaturated": (1, 1),
    "unsaturated": (1, UNBOUNDED),
    "saturated": (0, 0),
}


class Size(NamedTuple):
    """The fewest and most carbons, and C=C bonds, of some chains together."""

    carbons: tuple[int, int] = (0, UNBOUNDED)
    double_bonds: tuple[int, int] = (0, UNBOUNDED)

    def holds(self, carbons: int, double_bonds: int) -> bool:
        """Whether the counts are within it."""
        pairs = zip(self, (carbons, double_bonds), strict=True)
        return all(low <= count <= high for (low, high), count in pairs)


def compositions(name: str) -> list[tuple[int, int]]:
    """The carbons and C=C bonds of each chain that is named, as "18:2" or "octadecadienoyl"."""
    found = [(int(c), int(d)) for c, d in re.findall(r"(?<![\d.])(\d\d?):(\d\d?)(?!\d)", name)]
    return found + [
        (_STEMS[stem], MULTIPLIERS.get(multiplier, 1) * (ending == "en"))
        for stem, multiplier, ending in _SYSTEMATIC.findall(name)
    ]


def readings(name: str, chains: int, drawn: Collection[tuple[int, int]]) -> list[Size]:
    """What the name may say of so many undrawn chains, the likeliest first.

    A composition that a `drawn` chain has is taken to name that chain.
    """
    named = [composition for composition in compositions(name) if composition not in drawn]
    if not named:
        return _described(name) if chains == 1 else []
    carbons, double_bonds = map(sum, zip(*named, strict=True))
    totals = [(carbons, double_bonds)]
    if re.search(r"\bP-", name):
        # A plasmalogen's shorthand leaves out the C=C of its vinyl ether.
        totals.insert(0, (carbons, double_bonds + 1))
    if len(named) == 1 and chains > 1 and ":" not in name:
        totals.insert(0, (chains * carbons, chains * double_bonds))
    return [Size((c, c), (d, d)) for c, d in totals]


def _described(name: str) -> list[Size]:
    size = Size()
    if band := re.search(r"(short|medium|very[- ]long|ultra-long|long)[- ]chain", name):
        wanted = {"very long", "ultra-long"} if "very" in band[1] else {band[1]}
        lengths = [count for count in range(1, UNBOUNDED + 1) if size_band(count) in wanted]
        size = size._replace(carbons=(lengths[0], lengths[-1]))
    if count := re.search(r"\bC(\d\d?)\b", name):
        size = size._replace(carbons=(int(count[1]), int(count[1])))
    # With locants, as in "2,3-saturated", the word speaks of one bond only.
    if word := re.search(rf"(?<![\w-])({'|'.join(_SATURATION)})\b", name):
        size = size._replace(double_bonds=_SATURATION[word[1]])
    return [] if size == Size() else [size]
