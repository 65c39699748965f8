"""Named ring skeletons, found at any level of hydrogenation and numbered."""

from dataclasses import dataclass, field
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query
from molkind.chem.rings.skeletons import IRREGULAR_LOCANTS, SKELETONS
from molkind.chem.rings.traits import Setting, State, setting_of, state_of

__all__ = ["Core", "cores"]

Locant = int | str


@dataclass(frozen=True)
class Core:
    """One numbering of a skeleton in a molecule. A locant is a number or text, as 3 or "4a".

    In a `group` pattern, the first atom is the one bonded to the core, and none is a core atom.
    """

    atoms: tuple[int, ...]
    locants: tuple[str, ...]
    molecule: Molecule = field(compare=False, repr=False)

    def at(self, locant: Locant) -> int:
        """The atom at a locant."""
        return self.atoms[self.locants.index(str(locant))]

    def substituents(self, locant: Locant) -> tuple[int, ...]:
        """The atoms outside the core that are bonded to a locant."""
        bonded = self.molecule.neighbours[self.at(locant)]
        return tuple(atom for atom in bonded if atom not in self.atoms)

    def groups(self, group: str, *locants: Locant) -> dict[int, frozenset[int]]:
        """Each such group at these locants, or at any: its first atom, mapped to all its atoms."""
        matches = self.molecule.matches(group, unique=False)
        if not matches:
            return {}
        places = map(self.at, locants) if locants else self.atoms
        attached = {atom for place in places for atom in self.molecule.neighbours[place]}
        inside = frozenset(self.atoms)
        return {
            match[0]: frozenset(match)
            for match in matches
            if match[0] in attached and inside.isdisjoint(match)
        }

    def bears(self, group: str, *locants: Locant) -> frozenset[int]:
        """The atoms of such groups at these locants, or anywhere; empty, so false, if none."""
        return frozenset().union(*self.groups(group, *locants).values())

    def positions(self, group: str) -> tuple[str, ...]:
        """The locants that bear such a group."""
        return tuple(locant for locant in self.locants if self.groups(group, locant))

    def has_atom(self, pattern: str, locant: Locant) -> bool:
        """Whether the core's own atom at a locant is the first atom of a match of the pattern."""
        return self.at(locant) in self.molecule.anchors(pattern)

    @property
    def state(self) -> State:
        """How hydrogenated it is."""
        return state_of(self.molecule, frozenset(self.atoms))

    @property
    def setting(self) -> Setting:
        """What is fused to it."""
        return setting_of(self.molecule, frozenset(self.atoms))

    @property
    def aromatic(self) -> bool:
        """Whether all its atoms are aromatic, as RDKit sees it (2-pyridone and coumarin are)."""
        return self.state is State.AROMATIC

    @property
    def unsaturated_atoms(self) -> frozenset[int]:
        """Its atoms that are aromatic, or have a multiple bond within a ring."""
        return self.molecule.find("a", "*=,#;@*").intersection(self.atoms)

    @property
    def saturated(self) -> bool:
        """Whether no bond between its atoms is multiple or aromatic. Oxo groups may stand on it."""
        return self.state is State.SATURATED

    @property
    def isolated(self) -> bool:
        """Whether no further ring is fused to it or bridges it. A spiro ring may stand on it."""
        return self.setting is Setting.ALONE


class _Skeleton(NamedTuple):
    smarts: str
    locants: tuple[str, ...]
    bonds: int


def cores(
    molecule: Molecule, skeleton: str, locants: str = "", *, drawn: bool = False
) -> tuple[Core, ...]:
    """Every numbering of every occurrence of a skeleton, fused to other rings or not.

    `skeleton` is a name, such as "indole", or a SMILES of which only elements and connections
    count; with `drawn`, a SMARTS that is matched as it stands. Atoms are numbered in the order
    written, fusion carbons by letter (3a), unless `locants` lists them, as in "1 2 3 3a".
    A symmetric skeleton comes once for each numbering. No other bond may join two of its atoms.
    """
    smarts, names, bonds = _compiled(skeleton, locants, drawn)
    matches = molecule.matches(smarts, unique=False)
    if not matches:
        return ()
    neighbours = molecule.neighbours
    plain = {
        atoms: sum([other in atoms for atom in atoms for other in neighbours[atom]]) == 2 * bonds
        for atoms in set(map(frozenset, matches))
    }
    return tuple([Core(match, names, molecule) for match in matches if plain[frozenset(match)]])


@cache
def _compiled(skeleton: str, locants: str, drawn: bool) -> _Skeleton:
    names = tuple(locants.split())
    if skeleton in SKELETONS:
        skeleton, names = SKELETONS[skeleton], tuple(map(str, IRREGULAR_LOCANTS.get(skeleton, ())))
    pattern = Chem.Mol(query(skeleton))
    Chem.FastFindRings(pattern)
    names = names or _numbering(pattern)
    if len(names) != pattern.GetNumAtoms():
        raise ValueError(f"{skeleton} has {pattern.GetNumAtoms()} atoms, but {len(names)} locants")
    return _Skeleton(skeleton if drawn else _any_bonds(pattern), names, pattern.GetNumBonds())


def _numbering(pattern: Chem.Mol) -> tuple[str, ...]:
    """Locants in the order of the atoms. A fusion carbon takes the last number and a letter."""
    names = []
    number = letters = 0
    for atom in pattern.GetAtoms():
        if atom.GetAtomicNum() == 6 and sum(bond.IsInRing() for bond in atom.GetBonds()) > 2:
            names.append(f"{number}{ascii_lowercase[letters]}")
            letters += 1
        else:
            number, letters = number + 1, 0
            names.append(str(number))
    return tuple(names)


def _any_bonds(pattern: Chem.Mol) -> str:
    """SMARTS for the same elements and connections, with the atoms in the same order."""
    atoms = []
    for atom in pattern.GetAtoms():
        index = atom.GetIdx()
        ring_bonds = sum(bond.IsInRing() for bond in atom.GetBonds())
        element = f"#{atom.GetAtomicNum()}" if atom.GetAtomicNum() else "*"
        # Every bond is written as a closure, which keeps the order. Ring counts prune the search.
        closures = "".join(
            f"~%({bond.GetIdx() + 1})"
            for bond in atom.GetBonds()
            if abs(bond.GetOtherAtomIdx(index) - index) > 1
        )
        link = "" if not index else "~" if pattern.GetBondBetweenAtoms(index - 1, index) else "."
        rings = f";x{{{ring_bonds}-}}" if ring_bonds else ""
        atoms.append(f"{link}[{element}{rings}]{closures}")
    return "".join(atoms)
