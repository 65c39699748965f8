"""Families named after a ring skeleton, as searches that are narrowed and then give a verdict.

`ring(molecule, "pyridine").unfused().bearing("chloro group", "Cl", count=1).decide()`
"""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self

from molkind.chem.molecule import Molecule, perception
from molkind.chem.picking import Picking
from molkind.chem.rings.cores import Core, Locant, cores
from molkind.chem.rings.substituents import Substituent
from molkind.chem.rings.systems import small_rings
from molkind.chem.rings.traits import NO_SMALL_RING_FUSED, PARTLY_AROMATIC
from molkind.chem.verdict import Verdict, yes
from molkind.chem.wording import counted, listed, number, plural, with_article

__all__ = ["Search", "any_ring", "benzene", "ring", "skeleton"]


class _Borne(NamedTuple):
    """The groups that a core was asked to bear, in words, and their atoms."""

    phrases: tuple[str, ...] = ()
    atoms: frozenset[int] = frozenset()


_NOTHING = _Borne()


class Search(Picking[Core]):
    """The occurrences of a skeleton that meet every condition so far, or why none does.

    `.pick(test, otherwise)` keeps each `Core` that passes the test; `otherwise` completes "has a
    pyridine ring, but ...". `.decide()` gives the verdict.
    """

    _borne: Mapping[Core, _Borne] = MappingProxyType({})

    @property
    def cores(self) -> tuple[Core, ...]:
        """The occurrences that are left, in each numbering that fits."""
        return tuple(self._parts)

    def called(self, noun: str) -> "Search":
        """The same search under a narrower noun, such as "piperidine ring"."""
        renamed = Search(noun, self._parts, self._refusal)
        renamed._borne = self._borne
        return renamed

    def unfused(self) -> "Search":
        """Keep those that are not part of a larger fused or bridged system."""
        return self.pick(lambda core: core.isolated, "only within a larger ring system")

    def unfused_but_for_macrocycles(self) -> "Search":
        """Like `unfused`, but it may lie in a macrocycle, as a thiazole in a cyclic peptide."""
        return self.pick(
            lambda core: core.setting in NO_SMALL_RING_FUSED, "only within a larger ring system"
        )

    def aromatic(self) -> "Search":
        """Keep those whose atoms are all aromatic."""
        return self.pick(lambda core: core.aromatic, "it is not aromatic")

    def partly_aromatic(self) -> "Search":
        """Keep those of which at least one ring is aromatic."""
        return self.pick(
            lambda core: core.state in PARTLY_AROMATIC, "none of its rings is aromatic"
        )

    def saturated(self) -> "Search":
        """Keep those with only single bonds between their atoms."""
        return self.pick(lambda core: core.saturated, "it is unsaturated")

    def unsaturated(self) -> "Search":
        """Keep those that are aromatic or have a multiple bond between their atoms."""
        return self.pick(lambda core: not core.saturated, "it is saturated")

    def double_bonds(self, count: int) -> "Search":
        """Keep those with no aromatic atom and just so many double bonds between their atoms."""
        return self.pick(
            lambda core: (
                core.molecule.find("a").isdisjoint(core.atoms)
                and sum(map(set(core.atoms).issuperset, core.molecule.matches("*=*"))) == count
            ),
            f"not with exactly {counted(count, 'double bond')}",
        )

    def bearing(
        self,
        noun: str,
        group: str,
        *,
        at: Locant | tuple[Locant, ...] = (),
        on: str = "*",
        count: int | None = None,
        or_more: bool = False,
    ) -> "Search":
        """Keep those that bear a group: SMARTS whose first atom is the one bonded to the core.

        `at`: it stands at each of these locants. `on`: it stands on an atom that fits this SMARTS.
        `count`: the core bears exactly so many, `or_more`. `noun` is singular: "hydroxy group".
        """
        if not self._parts:
            return self
        locants = at if isinstance(at, tuple) else (at,)
        place = f" at position{'s' * (len(locants) > 1)} {listed(locants)}" if locants else ""
        borne = {}
        for core in self._parts:
            found = _groups(core, group, map(core.at, locants) if locants else core.atoms, on)
            if count is None:
                enough = bool(found)
            else:
                enough = len(found) == count or (or_more and len(found) > count)
            if enough and all(core.groups(group, locant) for locant in locants):
                phrase = with_article(noun) if len(found) == 1 else counted(len(found), noun)
                phrases, atoms = self._borne.get(core, _NOTHING)
                borne[core] = _Borne((*phrases, phrase + place), atoms.union(*found))
        if borne:
            kept = Search(self._noun, list(borne))
            kept._borne = borne
            return kept
        if count is not None:
            wanted = f"{number(count)} or more {plural(noun)}" if or_more else counted(count, noun)
            otherwise = f"not with {'' if or_more else 'exactly '}{wanted}"
        else:
            otherwise = f"not with {plural(noun)}" if len(locants) > 1 else f"it bears no {noun}"
        return Search(self._noun, (), self._why_none(otherwise + place))

    def bearing_all(self, *substituents: Substituent) -> "Search":
        """Keep those that bear each of these, as `bears` gives them."""
        search = self
        for name, smarts, at, on, times, or_more in substituents:
            noun = f"{name} group"
            search = search.bearing(noun, smarts, at=at, on=on, count=times, or_more=or_more)
        return search

    def lacking(self, noun: str, group: str) -> "Search":
        """Keep those that bear no such group."""
        return self.pick(lambda core: not core.groups(group), f"it also bears {with_article(noun)}")

    def fused_to(self, *others: "Search", name: str) -> "Search":
        """The unnumbered skeleton `name`: this one, with each of the others ortho-fused to it."""
        found = {}
        for core in {frozenset(core.atoms): core for core in self._parts}.values():
            hub = frozenset(core.atoms)
            unions = {hub}
            for other in others:
                parts = {frozenset(part.atoms) for part in other._parts}
                unions = {
                    union | part
                    for union in unions
                    for part in parts
                    if len(shared := union & part) == 2
                    and shared <= hub
                    and core.molecule.bond(*shared) is not None
                }
            found.update({union: Core(tuple(sorted(union)), (), core.molecule) for union in unions})
        return _search(f"{name} skeleton", found.values())

    def _holding(self, parts: Sequence[Core]) -> Self:
        kept = super()._holding(parts)
        kept._borne = self._borne
        return kept

    def _found(self) -> Verdict:
        reason = f"has {with_article(self._noun)}"
        if not self._borne:
            return yes(reason, (atom for core in self._parts for atom in core.atoms))
        phrases = min(self._borne[core].phrases for core in self._parts)
        shown = [core for core in self._parts if self._borne[core].phrases == phrases]
        atoms = (atom for core in shown for atom in (*core.atoms, *self._borne[core].atoms))
        return yes(f"{reason} that bears {listed(phrases)}", atoms)


def skeleton(
    molecule: Molecule, name: str, *structures: str, locants: str = "", drawn: bool = False
) -> Search:
    """The "`name` skeleton": any of the `structures`, as `cores` reads them, or else `name`."""
    return _search(f"{name} skeleton", _cores(molecule, structures or (name,), locants, drawn))


def ring(molecule: Molecule, name: str, *structures: str, drawn: bool = False) -> Search:
    """Like `skeleton`, for a single ring."""
    return _search(f"{name} ring", _cores(molecule, structures or (name,), "", drawn))


def any_ring(molecule: Molecule, name: str, size: int, *heteroatoms: str) -> Search:
    """An unnumbered ring of up to eight atoms, with these heteroatoms in any order."""
    wanted = (size, tuple(sorted(heteroatoms)))
    found = (
        Core(tuple(sorted(one.atoms)), (), molecule)
        for one in small_rings(molecule)
        if (one.size, one.heteroatoms) == wanted
    )
    return _search(f"{name} ring", found)


def benzene(molecule: Molecule, *, numbered: bool = False) -> Search:
    """The aromatic benzene rings, fused or not. Ask for `numbered` ones only to use locants."""
    return _numbered_benzenes(molecule) if numbered else _benzenes(molecule)


@perception
def _benzenes(molecule: Molecule) -> Search:
    matches = molecule.matches("c1ccccc1")
    return _search("benzene ring", (Core(match, (), molecule) for match in matches))


@perception
def _numbered_benzenes(molecule: Molecule) -> Search:
    matches = molecule.matches("c1ccccc1", unique=False)
    return _search("benzene ring", (Core(match, tuple("123456"), molecule) for match in matches))


def _search(noun: str, found: Iterable[Core]) -> Search:
    return Search(noun, list(found))


def _cores(molecule: Molecule, structures: Iterable[str], locants: str, drawn: bool) -> list[Core]:
    return [core for one in structures for core in cores(molecule, one, locants, drawn=drawn)]


def _groups(core: Core, group: str, places: Iterable[int], on: str) -> list[frozenset[int]]:
    """The groups that stand on those of the places that fit the pattern `on`."""
    groups = core.groups(group)
    if not groups:
        return []
    molecule = core.molecule
    hosts = places if on == "*" else molecule.anchors(on).intersection(places)
    return [groups[atom] for host in hosts for atom in molecule.neighbours[host] if atom in groups]
