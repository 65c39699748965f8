"""Glycerolipids: what each carbon of glycerol bears, and its sn numbering."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import permutations

from molkind.chem.lipids.head_groups import Group, Wanted, based_on, charge_fault, in_words
from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.fischer import fischer
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import listed

__all__ = [
    "Glycerol",
    "glycerol_with",
    "glycerolipids",
    "glycerols",
]

_BACKBONE = "[OX2][CH2][C;X4H1,X3](~[OX2,OX1+0])[CH2][OX2]"
# Without stereochemistry, ethers are numbered first and the head group last.
_ORDER = ("alkenyl", "alkyl", "acyl", "H", "head")
_RADYL = ("acyl", "alkyl", "alkenyl")
_POLAR = (based_on("phosphate"), based_on("glycosyl"))


@dataclass(frozen=True)
class Glycerol:
    """A glycerol or glycerone unit. `groups` are those on C-1, C-2 and C-3.

    `sn` says that the drawn configuration of C-2 fixes this as the stereospecific numbering.
    """

    carbons: tuple[int, ...]
    groups: tuple[Group, ...]
    sn: bool

    @property
    def radyls(self) -> tuple[Group, ...]:
        """Its acyl, alkyl and alk-1-enyl groups."""
        return tuple(group for group in self.groups if group.kind in _RADYL)

    @property
    def heads(self) -> tuple[Group, ...]:
        """Its head groups."""
        return tuple(group for group in self.groups if group.kind == "head")

    @property
    def head_last(self) -> tuple[Group, ...]:
        """Its groups, read from the end that has no head: as lipid shorthand orders the chains."""
        first, last = (_ORDER.index(group.kind) for group in self.groups[::2])
        return self.groups[::-1] if first > max(last, _ORDER.index("acyl")) else self.groups

    @cached_property
    def atoms(self) -> frozenset[int]:
        """The backbone and all that it bears."""
        return frozenset(self.carbons).union(*(group.atoms for group in self.groups))

    @cached_property
    def description(self) -> str:
        """For reasons, as in "a glycerol with 16:0 acyl at sn-1, hydroxy at sn-2 and ..."."""
        prefix = "sn" if self.sn else "C"
        places = [f"{group.name} at {prefix}-{n}" for n, group in enumerate(self.groups, 1)]
        return f"a glycerol backbone with {listed(places)}"


@perception
def glycerols(molecule: Molecule) -> tuple[Glycerol, ...]:
    """Every glycerol unit, with or without chains. Those with most chains come first."""
    found = []
    for first, top, middle, second, bottom, third in molecule.matches(_BACKBONE):
        carbons: tuple[int, ...] = (top, middle, bottom)
        groups = tuple(Group(molecule, atom, frozenset(carbons)) for atom in (first, second, third))
        side = fischer(molecule, middle, top, second, bottom)
        if side == "R" or (side == "?" and _rank(groups[0]) > _rank(groups[2])):
            carbons, groups = carbons[::-1], groups[::-1]
        found.append(Glycerol(carbons, groups, sn=side != "?"))
    return tuple(sorted(found, key=lambda unit: (-len(unit.radyls), unit.description)))


@perception
def glycerolipids(molecule: Molecule) -> tuple[Glycerol, ...]:
    """The glycerol units with an acyl group, or an ether chain: C6 or more, or beside a head."""
    return tuple(
        unit
        for unit in glycerols(molecule)
        if any(
            group.chain is not None and (group.kind == "acyl" or group.chain.carbons >= 6)
            for group in unit.groups
        )
        or (unit.radyls and any(head.fits(_POLAR) for head in unit.heads))
    )


def glycerol_with(
    molecule: Molecule,
    *groups: Wanted,
    sn: bool = False,
    unordered: int = 0,
    charge: int | str | None = None,
) -> Verdict:
    """Whether a glycerol bears these three groups (see `Group.fits`) on C-1, C-2 and C-3.

    As in `glycerol_with(molecule, "acyl", "18:1(9Z)", "phosphocholine", sn=True, charge=0)`.
    `sn`: the numbers are stereospecific. `unordered`: the first two or three groups may lie in any
    order. `charge`: see `charge_fault`.
    """
    units = glycerolipids(molecule) or glycerols(molecule)
    if not units:
        return no("has no glycerol backbone")
    fitting = [unit for unit in units if _bears(unit, groups, unordered, both_ways=True)]
    if not fitting:
        return no(f"has {units[0].description}; {_needed(groups, unordered)}", units[0].carbons)
    if sn:
        natural = [u for u in fitting if u.sn and _bears(u, groups, unordered, both_ways=False)]
        # C-2 is no stereocentre when both ends bear the same group.
        natural += [unit for unit in fitting if not unit.sn and _symmetric(unit)]
        if not natural:
            drawn = "the other" if fitting[0].sn else "no stated"
            return no(f"has {drawn} configuration at C-2 of glycerol", fitting[0].carbons)
        fitting = natural
    if fault := charge_fault(molecule, charge):
        return no(fault)
    return yes(f"has {fitting[0].description}", fitting[0].atoms)


def _bears(unit: Glycerol, wanted: tuple[Wanted, ...], unordered: int, *, both_ways: bool) -> bool:
    readings = (unit.groups, unit.groups[::-1]) if both_ways else (unit.groups,)
    return any(
        all(map(Group.fits, reading, order))
        for reading in readings
        for order in _orders(wanted, unordered)
    )


@cache
def _orders(wanted: tuple[Wanted, ...], unordered: int) -> frozenset[tuple[Wanted, ...]]:
    return frozenset(free + wanted[unordered:] for free in permutations(wanted[:unordered]))


@cache
def _needed(wanted: tuple[Wanted, ...], unordered: int) -> str:
    return f"the class has {listed(map(in_words, wanted))}{'' if unordered else ', in that order'}"


def _rank(group: Group) -> tuple[int, int, str]:
    return _ORDER.index(group.kind), len(group.atoms), group.name


def _symmetric(unit: Glycerol) -> bool:
    return _rank(unit.groups[0]) == _rank(unit.groups[2])
