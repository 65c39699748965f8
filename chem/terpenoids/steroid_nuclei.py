"""The steroid nucleus, intact and in its usual modifications, as patterns for `steroids`."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from molkind.chem.rings.cores import Locant

# The rim of the nucleus, anticlockwise in the standard drawing, whose upper side is the beta
# face. Lettered places are filled in ring-expanded skeletons alone.
RIM: tuple[Locant, ...] = (
    *(13, "12a", 12, 11, 9, "9a", 10, 1, 2, 3, 4, "4a"),
    *(5, 6, 7, "7a", 8, 14, 15, 16, 17, "17a"),
)
_FUSIONS = ((5, 10), (8, 9), (13, 14))
_SCISSIONS = (
    *((9, 10), (13, 14), (9, 11), (5, 6), (8, 9), (8, 14), (5, 10)),
    *((1, 10), (2, 3), (3, 4), (4, 5), (13, 17), (14, 15), (16, 17)),
)
# Migrations that fungi and corals make, as in "1(10->6)-abeo": C-1 leaves C-10 for C-6.
_MIGRATIONS = (
    (1, 10, 6),
    (9, 10, 5),
    (13, 14, 8),
    (11, 9, 7),
    (12, 13, 14),
    (8, 14, 15),
    (1, 10, 5),
    (15, 14, 11),
)


class Nucleus(NamedTuple):
    """One form of the nucleus. The atoms of `smarts` are in the order of `locants`."""

    modification: str
    locants: tuple[Locant, ...]
    smarts: str
    rings: int


@cache
def nuclei() -> tuple[Nucleus, ...]:
    """The all-carbon nucleus, then each modification, in order of preference."""

    def nucleus(
        modification: str,
        *,
        added: Locant = "",
        removed: Locant = "",
        opened: tuple[tuple[int, int], ...] = (),
        fusions: tuple[tuple[int, int], ...] = _FUSIONS,
        element: str = "[#6]",
    ) -> Nucleus:
        rim = tuple(p for p in RIM if p != removed and (isinstance(p, int) or p == added))
        bonds = [
            bond
            for bond in (*pairwise((*rim, 13)), *fusions)
            if set(bond) not in map(set, opened)  # type: ignore[operator]
        ]
        # A modified nucleus counts only if C-13 keeps its methyl group, which prunes the search.
        degree = sum(13 in bond for bond in bonds) + bool(modification)
        atoms = dict.fromkeys(rim, element) | {13: f"[#6;R;D{{{degree}-}}]"}
        # Writing every bond as a ring closure keeps the atoms in the order of the rim.
        for label, ends in enumerate(bonds, 10):
            for end in ends:
                atoms[end] += f"~%{label}"
        return Nucleus(modification, rim, ".".join(atoms.values()), len(bonds) - len(rim) + 1)

    hetero = "[#6,#7,#8,#16]"
    places = {"A": "4a", "B": "7a", "C": "12a", "D": "17a"}
    return (
        nucleus(""),
        nucleus("", element=hetero),
        nucleus("C-nor-D-homo", fusions=((5, 10), (8, 9), (12, 14))),
        *(nucleus(f"{ring}-homo", added=place, element=hetero) for ring, place in places.items()),
        nucleus("9(10->19)-abeo", added="9a"),
        nucleus("A-nor", removed=4),
        nucleus("B-nor", removed=7),
        *(
            nucleus(f"{a}({b}->{c})-abeo", opened=((a, b),), fusions=(*_FUSIONS, (a, c)))
            for a, b, c in _MIGRATIONS
        ),
        *(nucleus(f"{a},{b}-seco", opened=((a, b),)) for a, b in _SCISSIONS),
        nucleus("9,10-seco", opened=((9, 10),), element="[#6,#16]"),
        nucleus("4,5:9,10-diseco", opened=((4, 5), (9, 10))),
    )
