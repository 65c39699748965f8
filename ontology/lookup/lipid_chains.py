"""Draws one of the chains that a count of carbons, double bonds and oxygens allows."""

from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import Literal, NamedTuple

Linkage = Literal["acyl", "alkyl", "alkenyl", "base"]
_MIN_CARBONS: dict[Linkage, int] = {"acyl": 6, "alkyl": 6, "alkenyl": 6, "base": 12}


@dataclass(frozen=True)
class Chain:
    """A "base" is a sphingoid base. `double_bonds` and `oxygens` count those with no stated place.

    `placed` gives "E", "Z" or "" by a double bond's first carbon, and `groups` SMILES by carbon.
    """

    linkage: Linkage
    carbons: int
    double_bonds: int = 0
    oxygens: int = 0
    placed: dict[int, str] = field(default_factory=dict)
    groups: dict[int, str] = field(default_factory=dict)
    may_branch: bool = True


class Style(NamedTuple):
    """One way to settle all that shorthand leaves open.

    Double bonds and oxygens start `offset` carbons from the front or the end, `step` apart.
    """

    from_end: bool
    offset: int
    step: int
    geometry: str
    oxygen: Literal["hydroxy", "oxo", "hydroperoxy"]
    branch: Literal["none", "iso", "alpha"]
    lopsided: bool


STYLES = (
    Style(True, 9, 3, "Z", "hydroxy", "none", False),
    Style(True, 3, 3, "Z", "oxo", "none", True),
    Style(False, 2, 2, "E", "hydroxy", "none", False),
    Style(True, 6, 3, "Z", "hydroperoxy", "iso", False),
    Style(True, 0, 2, "E", "hydroxy", "none", True),
    Style(False, 5, 4, "E", "oxo", "alpha", False),
)


def divide(total: Chain, linkages: list[Linkage], style: Style) -> list[Chain]:
    """Share a sum composition out among chains, evenly or with the last taking nearly all."""
    if len(linkages) == 1:
        return [replace(total, linkage=linkages[0])]
    share = total.carbons // len(linkages)
    sizes = [min(share, _MIN_CARBONS[one]) if style.lopsided else share for one in linkages[:-1]]
    sizes.append(total.carbons - sum(sizes))
    bonds = [0] * len(sizes)
    order = sorted(range(len(sizes)), key=lambda at: -sizes[at])
    for _, at in zip(range(total.double_bonds), cycle(order)):
        roomy = style.lopsided and 2 * bonds[-1] + 4 < sizes[-1]
        bonds[-1 if roomy else at] += 1
    oxidised = len(sizes) - 1 if style.from_end or linkages[0] in ("alkyl", "alkenyl") else 0
    return [
        Chain(linkage, sizes[at], bonds[at], total.oxygens * (at == oxidised))
        for at, linkage in enumerate(linkages)
    ]


def draw(chain: Chain, style: Style) -> str | None:
    """The SMILES, from carbon 1; None if there is no room on the chain for what it must bear."""
    length, groups, placed = chain.carbons, dict(chain.groups), dict(chain.placed)
    double_bonds, oxygens = chain.double_bonds, chain.oxygens
    if chain.linkage == "acyl":
        groups[1] = "=O"
    elif chain.linkage == "alkenyl":
        placed[1] = "Z"
    if style.branch != "none" and chain.may_branch and length > 7:
        length -= 1
        groups[2 if style.branch == "alpha" and chain.linkage == "acyl" else length - 1] = "C"

    def free(carbon: int) -> bool:
        taken = carbon in groups or carbon in placed or carbon - 1 in placed
        return 1 <= carbon <= length and not taken

    def places(step: int) -> list[int]:
        """The style's own choice, and then any other, so that a crowded chain is still drawn."""
        if style.from_end:
            return [*range(length - max(style.offset, 1), 1, -step), *range(length - 1, 1, -1)]
        return [*range(style.offset, length, step), *range(2, length)]

    for carbon in [length] * (style.offset == 0) + places(1):
        if oxygens > 0 and free(carbon):
            if style.oxygen == "oxo" and double_bonds:
                groups[carbon], double_bonds = "=O", double_bonds - 1
            else:
                groups[carbon] = "OO" if style.oxygen == "hydroperoxy" and oxygens > 1 else "O"
            oxygens -= groups[carbon].count("O")
    # An ether chain given as O- may be a plasmalogen's.
    vinyl = [1] * (chain.linkage == "alkyl" and not style.from_end)
    for carbon in vinyl + places(style.step):
        if double_bonds and free(carbon) and free(carbon + 1):
            placed[carbon], double_bonds = style.geometry, double_bonds - 1
    if double_bonds or oxygens or max([0, *groups, *(one + 1 for one in placed)]) > length:
        return None
    return _smiles(length, groups, {at: face or style.geometry for at, face in placed.items()})


def _smiles(length: int, groups: dict[int, str], double_bonds: dict[int, str]) -> str:
    before = dict.fromkeys((carbon + 1 for carbon in double_bonds), "=")
    for carbon, geometry in sorted(double_bonds.items()):
        slash = before.setdefault(carbon, "/")
        before.setdefault(carbon + 2, slash if geometry == "E" else "/\\"[slash == "/"])
    return "".join(
        before.get(carbon, "") + "C" + (f"({groups[carbon]})" if carbon in groups else "")
        for carbon in range(1, length + 1)
    )
