"""Families named after a ring skeleton, as searches that are narrowed and then give a verdict.

`ring(molecule, "pyridine").unfused().bearing("chloro group", "Cl", count=1).decide()`
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.cores import Core, Locant, cores
from molkind.chem.rings.substituents import Substituent
from molkind.chem.rings.systems import small_rings
from molkind.chem.rings.traits import NO_SMALL_RING_FUSED, PARTLY_AROMATIC
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, listed, number, plural, with_article

__all__ = ["Search", "any_ring", "benzene", "ring", "skeleton"]


class _Hit(NamedTuple):
    core: Core
    atoms: frozenset[int]
    groups: tuple[str, ...] = ()


class Search:
    """The occurrences of a skeleton that meet every condition so far, or why none does."""

    def __init__(self, noun: str, hits: list[_Hit], refusal: Verdict | None = None) -> None:
        self._noun = noun
        self._hits = hits
        self._refusal = refusal

    @property
    def cores(self) -> tuple[Core, ...]:
        """The occurrences that are left, in each numbering that fits."""
        return tuple(hit.core for hit in self._hits)

    def decide(self) -> Verdict:
        """Yes if an occurrence is left; else no, with the condition that failed."""
        if not self._hits:
            return no(f"has no {self._noun}") if self._refusal is None else self._refusal
        groups = min(hit.groups for hit in self._hits)
        bearing = f" that bears {listed(groups)}" if groups else ""
        atoms = (atom for hit in self._hits if hit.groups == groups for atom in hit.atoms)
        return yes(f"has {with_article(self._noun)}{bearing}", atoms)

    def where(self, test: Callable[[Core], object], otherwise: str) -> "Search":
        """Keep those that pass. `otherwise` completes "has a pyridine ring, but ..."."""
        return self._keeping([hit for hit in self._hits if test(hit.core)], otherwise)

    def called(self, noun: str) -> "Search":
        """The same search under a narrower noun, such as "piperidine ring"."""
        return Search(noun, self._hits, self._refusal)

    def unfused(self) -> "Search":
        """Keep those that are not part of a larger fused or bridged system."""
        return self.where(lambda core: core.isolated, "only within a larger ring system")

    def unfused_but_for_macrocycles(self) -> "Search":
        """Like `unfused`, but it may lie in a macrocycle, as a thiazole in a cyclic peptide."""
        return self.where(
            lambda core: core.setting in NO_SMALL_RING_FUSED, "only within a larger ring system"
        )

    def aromatic(self) -> "Search":
        """Keep those whose atoms are all aromatic."""
        return self.where(lambda core: core.aromatic, "it is not aromatic")

    def partly_aromatic(self) -> "Search":
        """Keep those of which at least one ring is aromatic."""
        return self.where(
            lambda core: core.state in PARTLY_AROMATIC, "none of its rings is aromatic"
        )

    def saturated(self) -> "Search":
        """Keep those with only single bonds between their atoms."""
        return self.where(lambda core: core.saturated, "it is unsaturated")

    def unsaturated(self) -> "Search":
        """Keep those that are aromatic or have a multiple bond between their atoms."""
        return self.where(lambda core: not core.saturated, "it is saturated")

    def double_bonds(self, count: int) -> "Search":
        """Keep those with no aromatic atom and just so many double bonds between their atoms."""
        return self.where(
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
        if not self._hits:
            return self
        locants = at if isinstance(at, tuple) else (at,)
        place = f" at position{'s' * (len(locants) > 1)} {listed(locants)}" if locants else ""
        kept = []
        for core, atoms, groups in self._hits:
            found = _groups(core, group, map(core.at, locants) if locants else core.atoms, on)
            if count is None:
                enough = bool(found)
            else:
                enough = len(found) == count or (or_more and len(found) > count)
            if enough and all(core.groups(group, locant) for locant in locants):
                phrase = with_article(noun) if len(found) == 1 else counted(len(found), noun)
                kept.append(_Hit(core, atoms.union(*found), (*groups, phrase + place)))
        if count is not None:
            wanted = f"{number(count)} or more {plural(noun)}" if or_more else counted(count, noun)
            return self._keeping(kept, f"not with {'' if or_more else 'exactly '}{wanted}{place}")
        if len(locants) > 1:
            return self._keeping(kept, f"not with {plural(noun)}{place}")
        return self._keeping(kept, f"it bears no {noun}{place}")

    def bearing_all(self, *substituents: Substituent) -> "Search":
        """Keep those that bear each of these, as `bears` gives them."""
        search = self
        for name, smarts, at, on, times, or_more in substituents:
            noun = f"{name} group"
            search = search.bearing(noun, smarts, at=at, on=on, count=times, or_more=or_more)
        return search

    def lacking(self, noun: str, group: str) -> "Search":
        """Keep those that bear no such group."""
        return self.where(
            lambda core: not core.groups(group), f"it also bears {with_article(noun)}"
        )

    def fused_to(self, *others: "Search", name: str) -> "Search":
        """The unnumbered skeleton `name`: this one, with each of the others ortho-fused to it."""
        found = {}
        for core in {frozenset(hit.core.atoms): hit.core for hit in self._hits}.values():
            hub = frozenset(core.atoms)
            unions = {hub}
            for other in others:
                parts = {frozenset(hit.core.atoms) for hit in other._hits}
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

    def _keeping(self, hits: list[_Hit], otherwise: str) -> "Search":
        if hits or not self._hits:
            return Search(self._noun, hits, self._refusal)
        reason, atoms = self.decide()[1:]
        return Search(self._noun, [], no(f"{reason}, but {otherwise}", atoms))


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
    wanted = (size, tuple(sorted(" ".join(heteroatoms).split())))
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
    return Search(noun, [_Hit(core, frozenset(core.atoms)) for core in found])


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
