"""The molecule that every program and model sees."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import cached_property, wraps
from itertools import chain
from operator import itemgetter
from types import MappingProxyType
from typing import Any, Protocol, TypeVar

from rdkit import Chem
from rdkit.Chem import rdCIPLabeler

from molkind.chem.patterns import ANY_MATCH, DISTINCT_ATOM_SETS, EVERY_MAPPING, query
from molkind.chem.verdict import Verdict

Match = tuple[int, ...]
Perceived = TypeVar("Perceived")
# Bounds the CIP search, which is exponential in symmetric cages. RDKit's advice: about a second.
_CIP_COMPARISONS = 1_250_000
_FIRST = itemgetter(0)
_UNKNOWN = object()
NO_ATOMS: frozenset[int] = frozenset()
_NO_LABELS: Mapping[Any, str] = MappingProxyType({})
# Whoever runs programs sets this, so that one program can ask for another's verdict.
JUDGE: ContextVar[Callable[["Molecule", str], Verdict]] = ContextVar("the runner of programs")


class Table(Protocol):
    """One pattern's matches in a batch of molecules, each of which has a place."""

    def matches(self, place: int) -> tuple[Match, ...]: ...

    def anchors(self, place: int) -> frozenset[int]: ...

    def atoms(self, place: int) -> frozenset[int]: ...


class Company(Protocol):
    """A batch of molecules, which matches patterns for less than RDKit does, or answers None."""

    def has(self, smarts: str, place: int) -> bool | None: ...

    def table(self, smarts: str, unique: bool, place: int) -> Table | None: ...


class Molecule:
    """A normalised structure, with no explicit hydrogens except isotopes and hydrides.

    Atoms are RDKit indices, in the order of the canonical SMILES. Nothing here may be changed.
    """

    def __init__(self, mol: Chem.Mol, smiles: str, input_atoms: Match | None = None) -> None:
        self.mol = mol
        self.smiles = smiles
        self.input_atoms = input_atoms
        self.perceived: dict[Callable[[Molecule], Any], Any] = {}
        self._any: dict[str, bool] = {}
        self._distinct: dict[str, tuple[Match, ...]] = {}
        self._mappings: dict[str, tuple[Match, ...]] = {}
        self._anchors: dict[str, frozenset[int]] = {}
        self._atoms: dict[str, frozenset[int]] = {}
        self._company: Company | None = None
        self._place = 0

    def __repr__(self) -> str:
        return f"Molecule({self.smiles!r})"

    def to_bytes(self) -> bytes:
        """A form that loads faster than SMILES, for the same RDKit version."""
        return self.smiles.encode() + b"\n" + bytes(self.mol.ToBinary())

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Molecule":
        """Load what `to_bytes` wrote."""
        smiles, _, binary = packed.partition(b"\n")
        return cls(Chem.Mol(binary), smiles.decode())

    def forget(self) -> None:
        """Free what was matched and perceived. Perceptions and batches point back at it."""
        self._company = None
        searches = self._any, self._distinct, self._mappings, self._anchors, self._atoms
        for cache in (self.perceived, *searches):
            cache.clear()

    def enter_batch(
        self, company: Company, place: int, neighbours: tuple[Match, ...], symbols: tuple[str, ...]
    ) -> None:
        """Take a place in a batch, and what the batch has already read of the molecule."""
        self._company, self._place = company, place
        self.neighbours, self.symbols = neighbours, symbols

    def has(self, smarts: str) -> bool:
        """Whether the pattern matches. Stereochemistry counts where the pattern states it."""
        if self._company and (found := self._company.has(smarts, self._place)) is not None:
            return found
        found = self._any.get(smarts)
        if found is None:
            found = self._any[smarts] = bool(self.mol.GetSubstructMatches(query(smarts), ANY_MATCH))
        return found

    def matches(self, smarts: str, *, unique: bool = True) -> tuple[Match, ...]:
        """Every match, as atoms in the pattern's order; `unique=False` keeps symmetric ones."""
        if self._company and (table := self._company.table(smarts, unique, self._place)):
            return table.matches(self._place)
        return self._search(smarts, unique)

    def _search(self, smarts: str, unique: bool) -> tuple[Match, ...]:
        known = self._distinct if unique else self._mappings
        found = known.get(smarts)
        if found is None:
            found = ()
            if self._any.get(smarts, True):
                parameters = DISTINCT_ATOM_SETS if unique else EVERY_MAPPING
                found = self.mol.GetSubstructMatches(query(smarts), parameters)
            known[smarts], self._any[smarts] = found, bool(found)
        return found

    def find(self, *patterns: str) -> frozenset[int]:
        """The atoms of all matches of any of the patterns; empty, so false, if there are none."""
        atoms = NO_ATOMS
        for smarts in patterns:
            if self._company and (table := self._company.table(smarts, False, self._place)):
                found = table.atoms(self._place)
            elif smarts in self._atoms:
                found = self._atoms[smarts]
            else:
                found = self._atoms[smarts] = frozenset(chain(*self._search(smarts, True)))
            atoms = atoms | found if atoms else found
        return atoms

    def anchors(self, *patterns: str) -> frozenset[int]:
        """The atoms that match the first atom of any of the patterns. Use it to count groups."""
        atoms = NO_ATOMS
        for smarts in patterns:
            if self._company and (table := self._company.table(smarts, False, self._place)):
                found = table.anchors(self._place)
            elif smarts in self._anchors:
                found = self._anchors[smarts]
            else:
                found = self._anchors[smarts] = frozenset(map(_FIRST, self._search(smarts, False)))
            atoms = atoms | found if atoms else found
        return atoms

    def verdict(self, name: str) -> Verdict:
        """The verdict of another class's program. `name` must be a literal string."""
        return JUDGE.get()(self, name)

    def atom(self, index: int) -> Chem.Atom:
        """The RDKit atom."""
        return self.mol.GetAtomWithIdx(index)

    def bond(self, first: int, second: int) -> Chem.Bond | None:
        """The RDKit bond between two atoms, if there is one."""
        return self.mol.GetBondBetweenAtoms(first, second)

    @cached_property
    def atoms(self) -> range:
        """All atoms."""
        return range(self.mol.GetNumAtoms())

    @cached_property
    def rdkit_atoms(self) -> tuple[Chem.Atom, ...]:
        """All RDKit atoms."""
        return tuple(map(self.mol.GetAtomWithIdx, self.atoms))

    @cached_property
    def symbols(self) -> tuple[str, ...]:
        """Each atom's element; "*" for an unspecified group."""
        return tuple(map(Chem.Atom.GetSymbol, self.rdkit_atoms))

    @cached_property
    def elements(self) -> Mapping[str, int]:
        """How many atoms each element has, implicit hydrogens aside; 0 for one that is absent."""
        return MappingProxyType(Counter(self.symbols))

    @cached_property
    def neighbours(self) -> tuple[Match, ...]:
        """Each atom's bonded atoms."""
        bonded: list[list[int]] = [[] for _ in self.atoms]
        for first, second in self.mol.GetSubstructMatches(query("*~*"), EVERY_MAPPING):
            bonded[first].append(second)
        return tuple(map(tuple, bonded))

    @cached_property
    def charge(self) -> int:
        """The net charge."""
        return int(Chem.GetFormalCharge(self.mol))

    @cached_property
    def components(self) -> tuple[Match, ...]:
        """The atoms of each connected part, as of a salt or mixture."""
        return tuple(Chem.GetMolFrags(self.mol))

    @cached_property
    def cip(self) -> Mapping[int, str]:
        """The CIP label ("R", "S", "r", "s") of each stereocentre that has one."""
        if "@" not in self.smiles:
            return _NO_LABELS
        labels = {
            index: atom.GetProp("_CIPCode")
            for index in self.atoms
            if (atom := self._labelled.GetAtomWithIdx(index)).HasProp("_CIPCode")
        }
        return MappingProxyType(labels)

    @cached_property
    def geometry(self) -> Mapping[frozenset[int], str]:
        """The label, "E" or "Z", of each double bond that has one, keyed by its two atoms."""
        if "/" not in self.smiles and "\\" not in self.smiles:
            return _NO_LABELS
        labels = {
            frozenset(pair): bond.GetProp("_CIPCode")
            for pair in self.matches("*=*")
            if (bond := self._labelled.GetBondBetweenAtoms(*pair)).HasProp("_CIPCode")
        }
        return MappingProxyType(labels)

    @cached_property
    def _labelled(self) -> Chem.Mol:
        labelled = Chem.Mol(self.mol)
        rdCIPLabeler.AssignCIPLabels(labelled, maxRecursiveIterations=_CIP_COMPARISONS)
        return labelled

    def reach(self, start: int, *, avoid: Iterable[int] = ()) -> frozenset[int]:
        """The atoms connected to `start`, itself included, by paths through none of `avoid`."""
        barred = set(avoid)
        found = {start}
        frontier = [start]
        while frontier:
            for atom in self.neighbours[frontier.pop()]:
                if atom not in found and atom not in barred:
                    found.add(atom)
                    frontier.append(atom)
        return frozenset(found)


def perception(perceive: Callable[[Molecule], Perceived]) -> Callable[[Molecule], Perceived]:
    """Cache a function of a molecule on that molecule. Its result must be immutable."""

    @wraps(perceive)
    def cached(molecule: Molecule) -> Perceived:
        result: Perceived = molecule.perceived.get(cached, _UNKNOWN)
        if result is _UNKNOWN:
            result = molecule.perceived[cached] = perceive(molecule)
        return result

    return cached
