"""Bits that rule a screen out far more cheaply than matching it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import FINGERPRINT_BITS, fingerprint, query

# An element sets one bit for each of its atoms, up to this many.
_COUNTED = 24
_OFFSETS: dict[str, int] = {}


def offered(molecule: Molecule) -> int:
    """The molecule's bits: its pattern fingerprint, and how many atoms each element has."""
    return _bits(molecule.mol, molecule.elements)


@cache
def needed(smarts: str) -> int:
    """The bits that a molecule has if the pattern matches it."""
    pattern = query(smarts)
    # RDKit gives a query atom an atomic number only where it can be no other element.
    elements = Counter(atom.GetSymbol() for atom in pattern.GetAtoms() if atom.GetAtomicNum() > 1)
    return _bits(pattern, elements)


def _bits(mol: Chem.Mol, elements: Mapping[str, int]) -> int:
    bits = int.from_bytes(fingerprint(mol))
    for symbol, count in elements.items():
        offset = _OFFSETS.setdefault(symbol, FINGERPRINT_BITS + _COUNTED * len(_OFFSETS))
        bits |= (1 << min(count, _COUNTED)) - 1 << offset
    return bits
