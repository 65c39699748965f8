"""Reads a chain's size from a class's name: "fatty acid 14:2" is drawn as a mere `*C(=O)O`."""

import re
from collections.abc import Collection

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
_DESCRIBED = re.compile(r"(short|medium|long)[- ]chain|\bC\d\d?\b|(?<![\w-])\w*saturated")


def compositions(name: str) -> list[tuple[int, int]]:
    """The carbons and C=C bonds of each chain that is named, as "18:2" or "octadecadienoyl"."""
    found = [(int(c), int(d)) for c, d in re.findall(r"(?<![\d.])(\d\d?):(\d\d?)(?!\d)", name)]
    return found + [
        (_STEMS[stem], MULTIPLIERS.get(multiplier, 1) * (ending == "en"))
        for stem, multiplier, ending in _SYSTEMATIC.findall(name)
    ]


def with_shorthand(name: str) -> str:
    """The name with each systematic chain as numbers: "octadecadienoic" becomes "18:2oic"."""

    def numbers(found: re.Match[str]) -> str:
        [(carbons, double_bonds)] = compositions(found[0])
        locants = "".join(re.findall(r"-[\d,EZ]+-", found[0]))
        ending = found.string[found.end(3) : found.end()].rpartition("-")[2]
        return f"{carbons}:{double_bonds}{locants}{ending}"

    return _SYSTEMATIC.sub(numbers, name)


def sizes_a_chain(name: str, drawn: Collection[tuple[int, int]]) -> bool:
    """Whether the name gives the length or saturation of a chain that is not among the `drawn`."""
    return bool(set(compositions(name)).difference(drawn) or _DESCRIBED.search(name))
