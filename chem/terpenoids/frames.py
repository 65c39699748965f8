"""Terpenoids: carbon frames, their isoprene units, and chains of prenyl units."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.cores import cores
from molkind.chem.terpenoids.steroids import steroids

__all__ = [
    "Frame",
    "PrenylChain",
    "carbon_frames",
    "frames_of",
    "prenyl_chains",
    "terpenoid_frames",
]

# The search for a division into isoprene units is exponential in cages, so it is cut short.
_MOST_DIVISION_STEPS = 20_000
_MOST_RINGS_TO_DIVIDE = 10
_FEWEST_CARBONS = 9
_SESQUITERPENE_CARBONS = 15
_TRITERPENE_METHYLS = 4
# Branches a carbon. An open chain of isoprene units has 0.2, and each ring adds two branches.
_BRANCHES_IF_REARRANGED = 0.28
_BRANCHES_WITH_BENZENE = 0.33
# A methyl group, or the methylene that one becomes.
_METHYL = "[CH3,CH2;D1]~[#6]"
# Every terpenoid has one on a branching carbon.
_METHYL_BRANCH = "[CH3,CH2;D1]~[#6](~[#6])~[#6]"
_TERT_BUTYL = "C([CH3])([CH3])[CH3]"
_QUATERNARY = "[CX4]([#6])([#6])([#6])[#6]"
_ISOPROPYL = "[#6]([CH3])([#6])[CH3,$([CH2]O),$(C(=O)O),$([CH2]=*)]"
# An isopropyl group on a ring, oxidised to the lactone or lactol of a sesquiterpene lactone.
_LACTONE_C11 = "[C;R](~[CH3,CH2;D1])(@C(~O)@O)@[C;R]"
_TWO_PRENYL_UNITS = "[CX3]([CH3])~[#6;D2]~[#6;D2]~[#6;D2]~[CX3][CH3]"


@dataclass(frozen=True, eq=False)
class Frame:
    """All the carbons that carbon-carbon bonds join. Esters and glycosides have several frames."""

    molecule: Molecule
    atoms: frozenset[int]

    @property
    def carbons(self) -> int:
        """How many carbons it has."""
        return len(self.atoms)

    @cached_property
    def rings(self) -> int:
        """How many rings its carbon-carbon bonds close; heterocycles do not count."""
        return sum(map(len, self._bonded.values())) // 2 - self.carbons + 1

    @cached_property
    def branches(self) -> int:
        """How many branches it has: one for a tertiary carbon, two for a quaternary one."""
        return sum(len(others) - 2 for others in self._bonded.values() if len(others) > 2)

    @cached_property
    def isoprene_units(self) -> int:
        """How many isoprene units it divides into exactly, by the isoprene rule; 0 if it cannot."""
        if self.carbons % 5 or self.rings > _MOST_RINGS_TO_DIVIDE:
            return 0
        # A set of atoms is an integer. Its lowest bit is an atom far out on a branch.
        bits = {atom: 1 << place for place, atom in enumerate(reversed(self._depth_first()))}
        units = defaultdict(set)
        for atoms in self._isopentanes():
            unit = sum(map(bits.__getitem__, atoms))
            units[unit & -unit].add(unit)
        pending = [(1 << self.carbons) - 1]
        seen: set[int] = set()
        while pending and len(seen) < _MOST_DIVISION_STEPS:
            left = pending.pop()
            if not left:
                return self.carbons // 5
            if left not in seen:
                seen.add(left)
                pending += [left ^ unit for unit in units[left & -left] if left & unit == unit]
        return 0

    def count(self, smarts: str) -> int:
        """How many of its carbons match the pattern's first atom."""
        return len(self.atoms & self.molecule.anchors(smarts))

    @cached_property
    def _bonded(self) -> dict[int, frozenset[int]]:
        return {
            atom: self.atoms.intersection(self.molecule.neighbours[atom]) for atom in self.atoms
        }

    def _depth_first(self) -> dict[int, None]:
        order: dict[int, None] = {}
        pending = [min(self.atoms)]
        while pending:
            if (atom := pending.pop()) not in order:
                order[atom] = None
                pending += self._bonded[atom]
        return order

    def _isopentanes(self) -> Iterator[tuple[int, ...]]:
        for fork, others in self._bonded.items():
            for three in combinations(others, 3):
                for tail in frozenset().union(*map(self._bonded.__getitem__, three)):
                    if tail != fork and tail not in three:
                        yield fork, *three, tail


class PrenylChain(NamedTuple):
    """Isoprene units joined head to tail, ending in the chain's gem-dimethyl end.

    `units` run from the head, each as (C-1, C-2, C-3, methyl, C-4). `saturated` and `cis` count
    units without their double bond, and with a Z one. `bearers` are the atoms bonded to the head.
    """

    units: tuple[tuple[int, ...], ...]
    saturated: int
    cis: int
    bearers: tuple[int, ...]

    @property
    def atoms(self) -> frozenset[int]:
        """All its carbons."""
        return frozenset(atom for unit in self.units for atom in unit)


@perception
def carbon_frames(molecule: Molecule) -> tuple[Frame, ...]:
    """Every carbon frame, the largest first."""
    left = set(molecule.anchors("[#6]"))
    frames = []
    while left:
        atoms = [left.pop()]
        for atom in atoms:
            joined = left.intersection(molecule.neighbours[atom])
            left -= joined
            atoms += joined
        frames.append(Frame(molecule, frozenset(atoms)))
    return tuple(sorted(frames, key=lambda frame: -frame.carbons))


def frames_of(molecule: Molecule, smiles: str, *, extra: int = 0) -> tuple[Frame, ...]:
    """The frames that are this skeleton, whatever their bond orders and heteroatom groups.

    `smiles` has only C, N and O, and starts with C. The frame may have up to `extra` more carbons
    than it, but no further bond between the skeleton's own atoms.
    """
    size, rings = _shape(smiles)
    sized = [
        frame
        for frame in carbon_frames(molecule)
        if size <= frame.carbons <= size + extra
        and (frame.rings == rings if frame.carbons == size else frame.rings >= rings)
    ]
    if not sized:
        return ()
    starts = {core.atoms[0] for core in cores(molecule, smiles)}
    return tuple(frame for frame in sized if not starts.isdisjoint(frame.atoms))


@cache
def _shape(smiles: str) -> tuple[int, int]:
    """How many carbons a skeleton has, and how many rings they close."""
    frames = carbon_frames(Molecule(Chem.MolFromSmiles(smiles), smiles))
    return sum(frame.carbons for frame in frames), sum(frame.rings for frame in frames)


@perception
def terpenoid_frames(molecule: Molecule) -> tuple[Frame, ...]:
    """The frames of nine or more carbons that are branched as terpenoids are, the largest first.

    A heuristic, for indicative programs. Steroids that have lost their triterpene methyls are out.
    """
    if not molecule.has(_METHYL_BRANCH):
        return ()
    frames = list(filter(_looks_isoprenoid, carbon_frames(molecule)))
    if not frames:
        return ()
    degraded = [s.nucleus for s in steroids(molecule) if len(s.methyl_sites) < _TRITERPENE_METHYLS]
    return tuple(frame for frame in frames if all(map(frame.atoms.isdisjoint, degraded)))


def _looks_isoprenoid(frame: Frame) -> bool:
    if frame.carbons < _FEWEST_CARBONS or frame.branches < 2:
        return False
    methyls, benzene = frame.count(_METHYL), frame.count("c1ccccc1")
    if not methyls or benzene > 6 or frame.count("[#6]~[#7]") > 2:
        return False
    if frame.carbons < _SESQUITERPENE_CARBONS and frame.count("c~[n,s]"):
        return False
    density = frame.branches / frame.carbons
    if benzene:
        # A benzene ring is usually a polyketide's or a shikimate's, so more evidence is needed.
        dense = density >= _BRANCHES_WITH_BENZENE and frame.count(_QUATERNARY) > 0
        if frame.count(_TERT_BUTYL):
            return False
        return methyls >= 3 and (dense or frame.isoprene_units > 0)
    if frame.isoprene_units or frame.count(_TWO_PRENYL_UNITS) >= 2:
        return True
    if frame.carbons == _SESQUITERPENE_CARBONS and frame.rings and frame.count(_LACTONE_C11):
        return True
    # Rearranged and degraded frames break the isoprene rule, but stay as branched.
    marked = frame.count(_QUATERNARY) or frame.count(_ISOPROPYL)
    return frame.rings > 0 and methyls >= 2 and density >= _BRANCHES_IF_REARRANGED and marked > 0


@perception
def prenyl_chains(molecule: Molecule) -> tuple[PrenylChain, ...]:
    """Each unsubstituted prenyl, polyprenyl, phytyl or dolichyl chain, at its full length."""
    unsaturated = molecule.matches("[CH2;!R][CH]=[C;!R]([CH3])[CH2,CH3;!R]")
    saturated = molecule.matches("[CH2;!R][CH2][CH;!R]([CH3])[CH2,CH3;!R]")
    methyls = molecule.anchors("[CH3]")
    by_tail = {unit[4]: unit for unit in (*unsaturated, *saturated)}
    chains = []
    for last in (unit for tail, unit in by_tail.items() if tail in methyls):
        units = [last]
        while True:
            bearers = tuple(o for o in molecule.neighbours[units[-1][0]] if o != units[-1][1])
            if not bearers or bearers[0] not in by_tail or by_tail[bearers[0]] in units[-2:]:
                break
            units.append(by_tail[bearers[0]])
        cis = sum(molecule.geometry.get(frozenset(unit[1:3])) == "Z" for unit in units)
        reduced = len(set(units).intersection(saturated))
        chains.append(PrenylChain(tuple(reversed(units)), reduced, cis, bearers))
    return tuple(chains)
