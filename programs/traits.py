"""Plain traits of atoms: those that a molecule's atoms have, and those that a pattern's allow."""

import re
from collections.abc import Iterator
from itertools import chain
from operator import and_, or_
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query


class Traits(NamedTuple):
    """For a pattern's atom, each field has a bit for every value that it allows, or is -1."""

    element: int = -1
    aromatic: int = -1
    hydrogens: int = -1
    degree: int = -1
    connections: int = -1
    charge: int = -1
    ring_bonds: int = -1
    smallest_ring: int = -1
    unsaturated: int = -1

    def both(self, other: "Traits") -> "Traits":
        """What both allow."""
        return Traits(*map(and_, self, other))

    def either(self, other: "Traits") -> "Traits":
        """At least what one of the two allows."""
        return Traits(*map(or_, self, other))


# Added to a charge, as a value is the number of a bit.
_NEUTRAL = 128
_AROMATIC_TYPE = 1000
# Only unusual molecules have hydrogen as an atom of its own.
_HYDROGEN = 1 << 1
_NOTHING = Traits(*[0] * len(Traits._fields))
# RDKit's names for the tests of a pattern's atom. A test that is not listed allows everything.
_FIELDS = {
    "AtomAtomicNum": "element",
    "AtomIsAromatic": "aromatic",
    "AtomHCount": "hydrogens",
    "AtomExplicitDegree": "degree",
    "AtomTotalDegree": "connections",
    "AtomRingBondCount": "ring_bonds",
    "AtomMinRingSize": "smallest_ring",
}
_TEST = re.compile(r"(\w+) (-?\d+) (=|!=) val")
_AT_LEAST = re.compile(r"less_(\w+) (\d+) <=")
# Bonds that rings do not pass through, and atoms that patterns treat in special ways.
_UNUSUAL = re.compile(r"[<>~*]|\[\d*H[^a-z]")
_ELEMENTS = {Chem.GetPeriodicTable().GetElementSymbol(number): number for number in range(119)}


def atom_traits(molecule: Molecule) -> list[tuple[int, ...]] | None:
    """Each atom's values in the order of `Traits`, unless the molecule is unusual."""
    if _UNUSUAL.search(molecule.smiles):
        return None
    atoms = molecule.rdkit_atoms
    hydrogens = list(map(Chem.Atom.GetTotalNumHs, atoms))
    degrees = list(map(len, molecule.neighbours))
    aromatic, charges, ring_bonds, smallest, unsaturated = (
        [value] * len(atoms) for value in (0, _NEUTRAL, 0, 0, 0)
    )
    for (atom,) in molecule.matches("[!+0]") if "[" in molecule.smiles else ():
        charges[atom] += atoms[atom].GetFormalCharge()
    for atom in chain.from_iterable(molecule.matches("*=,#*")):
        unsaturated[atom] = 1
    if rings := molecule.mol.GetRingInfo().AtomRings():
        for (atom,) in molecule.matches("a"):
            aromatic[atom] = 1
        for atom in chain.from_iterable(molecule.matches("*@*")):
            ring_bonds[atom] += 1
        for ring in sorted(rings, key=len, reverse=True):
            for atom in ring:
                smallest[atom] = len(ring)
    elements = map(_ELEMENTS.__getitem__, molecule.symbols)
    connections = map(int.__add__, degrees, hydrogens)
    columns = (aromatic, hydrogens, degrees, connections, charges, ring_bonds, smallest)
    return list(zip(elements, *columns, unsaturated, strict=True))


def allowed_traits(pattern: Chem.Mol) -> list[Traits]:
    """For each of the pattern's atoms, all that an atom which it matches can have."""
    pattern = Chem.Mol(pattern)
    cycles = [tuple(ring) for ring in Chem.GetSymmSSSR(pattern)]
    allowed = []
    for atom in pattern.GetAtoms():
        traits = _tests(iter(atom.DescribeQuery().split("\n")), _inner_patterns(atom.GetSmarts()))
        bonds = [(bond.GetSmarts(), bond.IsInRing()) for bond in atom.GetBonds()]
        ring_bonds = sum(in_cycle or text in ("@", "~&@") for text, in_cycle in bonds)
        size = min((len(ring) for ring in cycles if atom.GetIdx() in ring), default=0)
        shape = Traits(
            degree=-1 << len(bonds),
            ring_bonds=-1 << ring_bonds,
            smallest_ring=(2 << size) - 2 if size else -1,
            unsaturated=2 if any(text in ("=", "#", "=,#") for text, _ in bonds) else -1,
        )
        allowed.append(traits.both(shape))
    return allowed


def needed_patterns(pattern: Chem.Mol) -> Iterator[str]:
    """Each `$(...)` that must match for the pattern to match."""
    for atom in pattern.GetAtoms():
        yield from _needed(
            iter(atom.DescribeQuery().split("\n")), _inner_patterns(atom.GetSmarts())
        )


def _needed(lines: Iterator[str], inner: Iterator[str]) -> list[str]:
    line = next(lines).strip()
    if line in ("AtomAnd", "AtomOr"):
        operands = _needed(lines, inner) + _needed(lines, inner)
        return operands if line == "AtomAnd" else []
    if line.startswith("RecursiveStructure"):
        smarts = next(inner)
        return [] if "not" in line else [smarts]
    return []


def _tests(lines: Iterator[str], inner: Iterator[str]) -> Traits:
    """Read one test from RDKit's description, which lists an operator before its two operands."""
    line = next(lines).strip()
    if line in ("AtomAnd", "AtomOr"):
        join = Traits.both if line == "AtomAnd" else Traits.either
        return join(_tests(lines, inner), _tests(lines, inner))
    if line.startswith("RecursiveStructure"):
        smarts = next(inner)
        if "not" in line:
            return Traits()
        first, *others = allowed_traits(query(smarts))
        return _NOTHING if any(one.element == _HYDROGEN for one in others) else first
    if (found := _AT_LEAST.fullmatch(line)) and found[1] in _FIELDS:
        return Traits(**{_FIELDS[found[1]]: -1 << int(found[2])})
    if not (found := _TEST.fullmatch(line)):
        return Traits()
    test, value, flip = found[1], int(found[2]), -(found[3] == "!=")
    if test in _FIELDS and value >= 0:
        return Traits(**{_FIELDS[test]: (1 << value) ^ flip})
    if test == "AtomType" and not flip:
        aromatic, element = divmod(value, _AROMATIC_TYPE)
        return Traits(element=1 << element, aromatic=1 << aromatic)
    if test == "AtomIsAliphatic":
        return Traits(aromatic=1 ^ flip)
    if test == "AtomFormalCharge" and value >= -_NEUTRAL:
        return Traits(charge=(1 << _NEUTRAL + value) ^ flip)
    if test == "AtomInNRings" and (value <= 0 or not flip):
        return Traits(ring_bonds=(~1 if value else 1) ^ flip)
    return Traits()


def _inner_patterns(smarts: str) -> Iterator[str]:
    """The patterns in each outermost `$(...)`."""
    depth = start = 0
    for place, character in enumerate(smarts):
        if character == "(":
            start, depth = start if depth else place + 1, depth + 1
        elif character == ")" and not (depth := depth - 1):
            yield smarts[start:place]
