"""Carbon chains and acyl groups: length, branching, unsaturation and substituents, by position."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from molkind.chem.declaring import at_least
from molkind.chem.lipids.main_chain import carbon_layers, heteroatoms, main_chain
from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.fischer import fischer
from molkind.chem.wording import counted, listed

__all__ = [
    "LONG",
    "MEDIUM",
    "SHORT",
    "ULTRA_LONG",
    "VERY_LONG",
    "Branch",
    "Chain",
    "MultipleBond",
    "Substituent",
    "acyl_groups",
    "chain_from",
    "size_band",
]

# Each pattern starts at the heteroatom on the chain. The first that matches names the substituent.
_SUBSTITUENTS = (
    ("hydroxy", "[OX2H1]"),
    ("oxo", "[OX1+0]"),
    ("hydroperoxy", "[OX2][OX2H1]"),
    ("epoxy", "[OX2]1[#6][#6]1"),
    ("acyloxy", "[OX2;!R][CX3]=O"),
    ("methoxy", "[OX2][CH3]"),
    ("ether", "[#8X2]([#6])[#6]"),
    ("halo", "[F,Cl,Br,I]"),
    ("nitro", "[NX3+](=O)[O-]"),
    ("amino", "[NX3H2,NX4H3+]"),
    ("sulfanyl", "[SX2H1]"),
)
# ChEBI's bands of chain length. Most of its very long-chain classes include the ultra-long ones.
SHORT, MEDIUM, LONG = range(1, 6), range(6, 13), range(13, 23)
VERY_LONG, ULTRA_LONG = at_least(23), at_least(28)
_CARBOXY = "[OX2H1,OX1-][CX3]=O"
_SHORTHAND = re.compile(r"(\d+):(\d+)(?:\((\d+[EZ]?(?:,\d+[EZ]?)*)\))?")


class MultipleBond(NamedTuple):
    """A bond from main-chain carbon `position` to the next. `geometry` is "E", "Z" or ""."""

    position: int
    order: int
    geometry: str


class Branch(NamedTuple):
    """A carbon side chain or ring remainder on main-chain carbon `position`; `atom` is its root."""

    position: int
    carbons: int
    atom: int


class Substituent(NamedTuple):
    """A heteroatom on the skeleton, at its lowest main-chain `position`; 0 means on a branch.

    `kind` is hydroxy, oxo, hydroperoxy, epoxy, acyloxy, methoxy, ether, halo, nitro, amino,
    sulfanyl, carboxy (a further COOH or COO-, whose carbon counts in the skeleton) or other.
    """

    position: int
    kind: str
    atom: int


@dataclass(frozen=True)
class Chain:
    """The carbons joined by C-C bonds to `start`, which is C-1. `link` is the atom it hangs on.

    The link and the carbonyl oxygen of C-1 are not substituents. `link` is None for an aldehyde.
    """

    molecule: Molecule = field(repr=False, compare=False)
    start: int
    link: int | None

    @cached_property
    def skeleton(self) -> frozenset[int]:
        """All its carbons, with those of branches and rings."""
        return frozenset(atom for layer in self._layers for atom in layer)

    @cached_property
    def atoms(self) -> tuple[int, ...]:
        """The main chain from C-1: the longest, then the most unsaturated, then most substituted.

        It crosses a ring by the shorter way.
        """
        if len(self._layers) == self.carbons:
            return tuple(layer[0] for layer in self._layers)
        return main_chain(self.molecule, self._layers)

    @cached_property
    def length(self) -> int:
        """The number of carbons in the main chain."""
        return len(self._layers)

    @cached_property
    def carbons(self) -> int:
        """The number of carbons in the skeleton."""
        return len(self.skeleton)

    @cached_property
    def double_bonds(self) -> int:
        """The number of C=C bonds in the skeleton, aromatic ones aside."""
        return self._bonds_within("C=C")

    @cached_property
    def triple_bonds(self) -> int:
        """The number of carbon-carbon triple bonds in the skeleton."""
        return self._bonds_within("C#C")

    @property
    def unsaturation(self) -> int:
        """The number of double and triple bonds together."""
        return self.double_bonds + self.triple_bonds

    @property
    def saturated(self) -> bool:
        """Whether the skeleton has no double, triple or aromatic bond."""
        return not self.unsaturation and not self.aromatic

    @cached_property
    def aromatic(self) -> bool:
        """Whether an aromatic carbon is in the skeleton."""
        return not self.skeleton.isdisjoint(self.molecule.anchors("c"))

    @cached_property
    def cyclic(self) -> bool:
        """Whether a carbon of the skeleton is in a ring of any kind, even an epoxide."""
        return not self.skeleton.isdisjoint(self.molecule.anchors("[#6R]"))

    @cached_property
    def carbocyclic(self) -> bool:
        """Whether the skeleton holds a ring of carbons alone."""
        return self.cyclic and self._bonds_within("[#6]~[#6]") >= self.carbons

    @property
    def straight(self) -> bool:
        """Whether the skeleton is one unbranched open chain that starts at C-1."""
        return self.length == self.carbons

    @property
    def shape(self) -> str:
        """One of straight, branched and cyclic. An epoxide or other ether does not count."""
        if self.carbocyclic or self.aromatic:
            return "cyclic"
        return "straight" if self.straight else "branched"

    @property
    def plain(self) -> bool:
        """Whether it is straight and has no substituent."""
        return self.straight and not self.substituents

    @cached_property
    def multiple_bonds(self) -> tuple[MultipleBond, ...]:
        """The double and triple bonds along the main chain, lowest position first."""
        found = [
            MultipleBond(
                min(self._positions[atom] for atom in pair),
                order,
                self.molecule.geometry.get(frozenset(pair), ""),
            )
            for order, smarts in ((2, "C=C"), (3, "C#C"))
            for pair in self.molecule.matches(smarts)
            if pair[0] in self._positions and pair[1] in self._positions
        ]
        return tuple(sorted(found))

    @property
    def omega(self) -> int | None:
        """Where the last C=C lies, counted from the far end: 3 for an omega-3 chain."""
        doubles = [bond.position for bond in self.multiple_bonds if bond.order == 2]
        return self.length - doubles[-1] if doubles else None

    @property
    def conjugation(self) -> int:
        """The most C=C bonds that follow each other in conjugation along the main chain."""
        runs: dict[int, int] = {}
        for bond in self.multiple_bonds:
            if bond.order == 2:
                runs[bond.position] = runs.get(bond.position - 2, 0) + 1
        return max(runs.values(), default=0)

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        """The acyclic bonds from the main chain to other carbons, lowest position first."""
        if self.straight:
            return ()
        roots = [
            (self._positions[carbon], root, carbon)
            for carbon, root in self.molecule.matches("[#6]!@[#6]", unique=False)
            if carbon in self._positions and root not in self._positions and root != self.link
        ]
        return tuple(
            sorted(
                Branch(position, chain_from(self.molecule, root, carbon).carbons, root)
                for position, root, carbon in roots
            )
        )

    @cached_property
    def substituents(self) -> tuple[Substituent, ...]:
        """The heteroatoms bonded to the skeleton, lowest position first."""
        molecule = self.molecule
        bearers: dict[int, list[int]] = {}
        for carbon in self.skeleton:
            for atom in heteroatoms(molecule).get(carbon, ()):
                own = carbon == self.start and (
                    atom == self.link or atom in molecule.anchors("O=C")
                )
                if not own:
                    bearers.setdefault(atom, []).append(carbon)
        found = []
        for atom, carbons in bearers.items():
            kind = next(
                (kind for kind, smarts in _SUBSTITUENTS if atom in molecule.anchors(smarts)),
                "other",
            )
            if atom in molecule.anchors(_CARBOXY):
                kind = "carboxy"
            elif kind == "oxo" and atom in molecule.anchors("O=[CX3][OX2H1,OX1-]"):
                continue
            positions = [self._positions[carbon] for carbon in carbons if carbon in self._positions]
            found.append(Substituent(min(positions, default=0), kind, atom))
        return tuple(sorted(found))

    @property
    def kinds(self) -> Counter[str]:
        """How many substituents it has of each kind."""
        return Counter(substituent.kind for substituent in self.substituents)

    def positions(self, kind: str) -> tuple[int, ...]:
        """Where the substituents of a kind lie, as in `3 in chain.positions("hydroxy")`."""
        return tuple(found.position for found in self.substituents if found.kind == kind)

    def at(self, position: int) -> int | None:
        """The main-chain carbon with this number, if the chain is that long."""
        return self.atoms[position - 1] if 1 <= position <= self.length else None

    def has(self, position: int, smarts: str) -> bool:
        """Whether that carbon matches the pattern's first atom, as in `has(2, "[CH2]")`."""
        return self.at(position) in self.molecule.anchors(smarts)

    def geometry(self, position: int) -> str | None:
        """Of the C=C at this position: "E", "Z", "" if it is not drawn, None if there is no C=C."""
        doubles = {bond.position: bond.geometry for bond in self.multiple_bonds if bond.order == 2}
        return doubles.get(position)

    def side(self, position: int) -> str | None:
        """The Fischer side, "D" or "L", of the substituent on a CH, with C-1 on top.

        Unlike R and S it is the same in an acid and its thioester: (R)-3-hydroxybutyrate is "D".
        """
        if not 1 < position < self.length:
            return None
        above, centre, below = self.atoms[position - 2 : position + 1]
        others = set(self.molecule.neighbours[centre]) - {above, below}
        groups = [atom for atom in others if self.molecule.symbols[atom] != "H"]
        if len(groups) != 1:
            return None
        return {"R": "D", "L": "L"}.get(fischer(self.molecule, centre, above, groups[0], below))

    @property
    def shorthand(self) -> str:
        """Carbons and C=C bonds, as in "18:2"."""
        return f"{self.carbons}:{self.double_bonds}"

    @cached_property
    def shorthands(self) -> tuple[str, ...]:
        """Each way to write an unsubstituted open chain, the loosest first; none for another.

        As "18:1", which may be branched, and "n-18:1", "18:1(9)" and "18:1(9Z)", which may not.
        """
        if self.substituents or self.triple_bonds or self.shape == "cyclic":
            return ()
        if not self.straight:
            return (self.shorthand,)
        names = [self.shorthand, f"n-{self.shorthand}"]
        if bonds := self.multiple_bonds:
            names.append(f"{self.shorthand}({','.join(str(bond.position) for bond in bonds)})")
            if all(bond.geometry for bond in bonds):
                places = (f"{bond.position}{bond.geometry}" for bond in bonds)
                names.append(f"{self.shorthand}({','.join(places)})")
        return tuple(names)

    def fits(self, shorthand: str, **kinds: int) -> bool:
        """Whether it is straight, has no triple bond, and has just these substituents.

        As in `fits("16:0")`, `fits("18:1(9Z)")`, `fits("16:1(9)")`, `fits("20:4", hydroxy=1)`.
        """
        carbons, double_bonds, places = _read_shorthand(shorthand)
        if self.carbons != carbons or self.double_bonds != double_bonds:
            return False
        if not self.straight or self.triple_bonds or self.kinds != Counter(kinds):
            return False
        drawn = [(self.geometry(position), wanted) for position, wanted in places]
        return all(found is not None and wanted in ("", found) for found, wanted in drawn)

    @cached_property
    def description(self) -> str:
        """For reasons, as in "18:2(9Z,12Z) chain with one hydroxy group"."""
        places = [f"{bond.position}{bond.geometry}" for bond in self.multiple_bonds if bond[1] == 2]
        located = places and len(places) == self.double_bonds and not self.carbocyclic
        extras = [
            counted(count, "other substituent" if kind == "other" else f"{kind} group")
            for kind, count in sorted(self.kinds.items())
        ]
        if self.triple_bonds:
            extras.append(counted(self.triple_bonds, "triple bond"))
        if self.carbocyclic or self.aromatic:
            extras.append("an aromatic ring" if self.aromatic else "a carbon ring")
        elif self.branches:
            extras.append(counted(len(self.branches), "branch"))
        text = f"{self.shorthand}({','.join(places)})" if located else self.shorthand
        return f"{text} chain with {listed(extras)}" if extras else f"{text} chain"

    @cached_property
    def _layers(self) -> list[list[int]]:
        return carbon_layers(self.molecule, self.start, self.link)

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {atom: position for position, atom in enumerate(self.atoms, 1)}

    def _bonds_within(self, smarts: str) -> int:
        skeleton = self.skeleton
        return sum(a in skeleton and b in skeleton for a, b in self.molecule.matches(smarts))


def chain_from(molecule: Molecule, start: int, link: int | None = None) -> Chain:
    """The chain whose C-1 is `start`, and which hangs on the atom `link`."""
    chains = _chains(molecule)
    if (start, link) not in chains:
        chains[start, link] = Chain(molecule, start, link)
    return chains[start, link]


def acyl_groups(molecule: Molecule, link: str = "[!#6]") -> tuple[Chain, ...]:
    """The R-CO- and H-CO- groups on the first atom of the SMARTS `link`, the largest first.

    As in `acyl_groups(molecule, "[SX2]CCNC=O")`. A carbonyl group in a ring is not counted.
    """
    links = molecule.anchors(link)
    found = [
        chain_from(molecule, carbon, atom)
        for carbon, _, atom in molecule.matches("[CX3;!R;H1,$(*[#6])](=O)-[!#6;!#1]")
        if atom in links
    ]
    return tuple(sorted(found, key=lambda chain: (-chain.carbons, -chain.length)))


def size_band(length: int) -> str:
    """The narrowest band: "short", "medium", "long", "very long" or "ultra-long"."""
    bands = {"short": SHORT, "medium": MEDIUM, "long": LONG, "ultra-long": ULTRA_LONG}
    return next((name for name, band in bands.items() if length in band), "very long")


@cache
def _read_shorthand(text: str) -> tuple[int, int, tuple[tuple[int, str], ...]]:
    read = _SHORTHAND.fullmatch(text)
    if read is None:
        raise ValueError(f"{text!r} is not a chain's shorthand, such as '18:2' or '18:1(9Z)'")
    places = re.findall(r"(\d+)([EZ]?)", read[3] or "")
    return int(read[1]), int(read[2]), tuple((int(place), side) for place, side in places)


@perception
def _chains(molecule: Molecule) -> dict[tuple[int, int | None], Chain]:
    return {}
