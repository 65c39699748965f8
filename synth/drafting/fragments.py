"""Finds the fragments that all of a class's members have and fewest of its siblings do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.synth.drafting.drawings import plain_symbol

_SEEDS, _MOST_ATOMS, _MOST_FRAGMENTS = 4, 40, 2
# What fewer members share may be chance.
_FEWEST_MEMBERS = 3
# A larger fragment must rule out this much more of the siblings: it may fit only the members seen.
_WORTH_GROWING = 0.04


class Fragment(NamedTuple):
    """A pattern, and the same part of a member as SMILES, for reasons."""

    smarts: str
    smiles: str
    fused_rings: int = 0


def separating(members: Sequence[Molecule], siblings: Sequence[Molecule]) -> list[Fragment]:
    """A few fragments that together best tell the members from the siblings."""
    if len(members) < _FEWEST_MEMBERS:
        return []
    candidates = {
        fragment: frozenset(i for i, one in enumerate(siblings) if one.mol.HasSubstructMatch(query))
        for fragment, query in _Growth(members).common()
    }
    margin = _WORTH_GROWING * len(siblings)
    chosen: list[Fragment] = []
    left = frozenset(range(len(siblings)))
    while candidates and len(chosen) < _MOST_FRAGMENTS:
        kept = {fragment: len(left & matched) for fragment, matched in candidates.items()}
        if (fewest := min(kept.values())) >= len(left) - margin:
            break
        good = [fragment for fragment in kept if kept[fragment] <= fewest + margin]
        # Classes are named after whole ring systems. Beyond those, the smallest fragment is safest.
        chosen.append(min(good, key=lambda one: (-one.fused_rings, len(one.smiles))))
        left &= candidates[chosen[-1]]
    return chosen


class _Growth:
    """Grows fragments of the smallest member, by a ring or a bond, while all members have them."""

    def __init__(self, members: Sequence[Molecule]) -> None:
        self._members = sorted(members, key=lambda one: (len(one.atoms), one.smiles))
        self._model = model = self._members[0]
        self._mol = model.mol
        self._ends = [(b.GetBeginAtomIdx(), b.GetEndAtomIdx()) for b in self._mol.GetBonds()]
        self._bond_symbols = [_bond_symbol(bond) for bond in self._mol.GetBonds()]
        rings = [frozenset(ring) for ring in self._mol.GetRingInfo().BondRings()]
        links = [frozenset([b.GetIdx()]) for b in self._mol.GetBonds() if not b.IsInRing()]
        # Heteroatoms say more of a class than carbons do, and rings more than chains.
        self._units = sorted(
            rings + links,
            key=lambda unit: (
                -sum(model.symbols[atom] != "C" for atom in self._atoms(unit)),
                -len(unit),
            ),
        )
        self._rings = rings
        self._ring_bonds = frozenset().union(*rings)

    def common(self) -> Iterator[tuple[Fragment, Chem.Mol]]:
        """Every stage of growth from several seeds, with its compiled pattern."""
        for atom in self._mol.GetAtoms():
            query = Chem.MolFromSmarts(smarts := f"[#{atom.GetAtomicNum()}]")
            if self._shared(query):
                yield Fragment(smarts, atom.GetSymbol()), query
        covered: set[int] = set()
        seeds = 0
        for seed in sorted(self._units, key=lambda unit: unit not in self._rings):
            if seeds < _SEEDS and not seed <= covered:
                stages = list(self._grow(seed))
                seeds += bool(stages)
                for bonds, fragment, query in stages:
                    covered |= bonds
                    yield fragment, query

    def _grow(self, seed: frozenset[int]) -> Iterator[tuple[frozenset[int], Fragment, Chem.Mol]]:
        bonds: frozenset[int] = frozenset()
        atoms: dict[int, str] = {}
        orders: dict[int, str] = {}
        untried, unit = [one for one in self._units if one != seed], seed
        while unit and len(atoms) < _MOST_ATOMS:
            for more_atoms, more_orders in self._variants(unit):
                wider_atoms, wider_orders = more_atoms | atoms, more_orders | orders
                smarts = self._text(wider_atoms, wider_orders)
                if (query := Chem.MolFromSmarts(smarts)) and self._shared(query):
                    bonds, atoms, orders = bonds | unit, wider_atoms, wider_orders
                    smiles = Chem.MolFragmentToSmiles(
                        self._mol, sorted(atoms), sorted(bonds), isomericSmiles=False
                    )
                    fused = len(bonds) - len(atoms) + 1 if bonds <= self._ring_bonds else 0
                    yield bonds, Fragment(smarts, smiles, fused), query
                    break
            touching = [one for one in untried if not self._atoms(one).isdisjoint(atoms)]
            if unit := min(touching, key=lambda one: one not in self._rings, default=frozenset()):
                untried.remove(unit)

    def _variants(self, unit: frozenset[int]) -> Iterator[tuple[dict[int, str], dict[int, str]]]:
        """With the hydrogens and charges of end groups; without; and a ring in any saturation."""
        atoms = {index: self._model.atom(index) for index in sorted(self._atoms(unit))}
        orders = {bond: self._bond_symbols[bond] for bond in unit}
        plain = {index: plain_symbol(atom) for index, atom in atoms.items()}
        if (strict := {index: _strict_symbol(atom) for index, atom in atoms.items()}) != plain:
            yield strict, orders
        yield plain, orders
        elements = {index: f"[#{atom.GetAtomicNum()}]" for index, atom in atoms.items()}
        yield elements, dict.fromkeys(unit, "~") if unit in self._rings else orders

    def _text(self, atoms: dict[int, str], orders: dict[int, str]) -> str:
        return str(
            Chem.MolFragmentToSmiles(
                self._mol,
                sorted(atoms),
                sorted(orders),
                atomSymbols=[atoms.get(atom, "*") for atom in self._model.atoms],
                bondSymbols=[orders.get(bond, "") for bond in range(len(self._ends))],
                isomericSmiles=False,
                canonical=False,
            )
        )

    def _atoms(self, bonds: frozenset[int]) -> set[int]:
        return {atom for bond in bonds for atom in self._ends[bond]}

    def _shared(self, query: Chem.Mol) -> bool:
        return all(member.mol.HasSubstructMatch(query) for member in self._members)


def _strict_symbol(atom: Chem.Atom) -> str:
    hydrogens, charge = atom.GetTotalNumHs(), atom.GetFormalCharge()
    if charge or (hydrogens and atom.GetAtomicNum() != 6 and atom.GetDegree() == 1):
        return f"[{plain_symbol(atom).strip('[]')}H{hydrogens}{charge:+d}]"
    return plain_symbol(atom)


def _bond_symbol(bond: Chem.Bond) -> str:
    symbols = {"SINGLE": "", "AROMATIC": "", "DOUBLE": "=", "TRIPLE": "#"}
    return symbols.get(str(bond.GetBondType()), "~")
