"""The periodic table, and which of its elements a molecule has."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import compress
from types import MappingProxyType

from rdkit import Chem

from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, listed

__all__ = [
    "ACTINOIDS",
    "ALKALINE_EARTH_METALS",
    "ALKALI_METALS",
    "CHALCOGENS",
    "D_BLOCK",
    "F_BLOCK",
    "HALOGENS",
    "LANTHANOIDS",
    "MAIN_GROUP",
    "METALLOIDS",
    "METALS",
    "NOBLE_GASES",
    "PNICTOGENS",
    "P_BLOCK",
    "S_BLOCK",
    "TRANSITION_ELEMENTS",
    "atom_count",
    "atoms_of",
    "carbon_bond_verdict",
    "composition",
    "element_name",
    "element_verdict",
    "elements_among",
    "named_elements",
    "periodic_group",
]

_TABLE = Chem.GetPeriodicTable()
_IUPAC_SPELLING = {"Al": "aluminium", "Cs": "caesium"}
_GROUPS = (
    "Li Na K Rb Cs Fr",
    "Be Mg Ca Sr Ba Ra",
    "Sc Y La Ac",
    "Ti Zr Hf Rf",
    "V Nb Ta Db",
    "Cr Mo W Sg",
    "Mn Tc Re Bh",
    "Fe Ru Os Hs",
    "Co Rh Ir Mt",
    "Ni Pd Pt Ds",
    "Cu Ag Au Rg",
    "Zn Cd Hg Cn",
    "B Al Ga In Tl Nh",
    "C Si Ge Sn Pb Fl",
    "N P As Sb Bi Mc",
    "O S Se Te Po Lv",
    "F Cl Br I At Ts",
    "He Ne Ar Kr Xe Rn Og",
)


@cache
def periodic_group(first: int, last: int | None = None) -> frozenset[str]:
    """The symbols of an IUPAC group (1 to 18), or of a range of groups. Hydrogen is in none."""
    return frozenset(" ".join(_GROUPS[first - 1 : last or first]).split())


ALKALI_METALS = periodic_group(1)
ALKALINE_EARTH_METALS = periodic_group(2)
PNICTOGENS = periodic_group(15)
CHALCOGENS = periodic_group(16)
HALOGENS = periodic_group(17)
NOBLE_GASES = periodic_group(18)
LANTHANOIDS = frozenset(map(_TABLE.GetElementSymbol, range(57, 72)))
ACTINOIDS = frozenset(map(_TABLE.GetElementSymbol, range(89, 104)))
S_BLOCK = periodic_group(1, 2) | {"H", "He"}
P_BLOCK = periodic_group(13, 18) - {"He"}
# Tables differ on whether La and Ac or Lu and Lr belong to group 3; ChEBI files both here.
D_BLOCK = periodic_group(3, 12) | {"Lu", "Lr"}
F_BLOCK = LANTHANOIDS | ACTINOIDS
MAIN_GROUP = S_BLOCK | P_BLOCK
TRANSITION_ELEMENTS = D_BLOCK | F_BLOCK
METALLOIDS = frozenset({"B", "Si", "Ge", "As", "Sb", "Te"})
METALS = periodic_group(1, 12) | F_BLOCK | {"Al", "Ga", "In", "Tl", "Sn", "Pb", "Bi", "Po"}


@cache
def element_name(symbol: str) -> str:
    """As in "sodium" for "Na"."""
    if symbol == "*":
        return "an unspecified group"
    name = _TABLE.GetElementName(_TABLE.GetAtomicNumber(symbol))
    return _IUPAC_SPELLING.get(symbol) or str(name).lower()


def named_elements(symbols: Iterable[str]) -> str:
    """As in "nitrogen and oxygen"."""
    return _named(frozenset(symbols))


@cache
def _named(symbols: frozenset[str]) -> str:
    return listed(sorted(map(element_name, symbols)))


@perception
def composition(molecule: Molecule) -> Mapping[str, int]:
    """The formula: each element present, hydrogen included, with its number of atoms."""
    counts = dict(molecule.elements)
    if implicit := molecule.mol.GetNumAtoms(onlyExplicit=False) - len(molecule.atoms):
        counts["H"] = counts.get("H", 0) + implicit
    return MappingProxyType(counts)


def atom_count(molecule: Molecule) -> int:
    """The number of atoms, hydrogens included."""
    return sum(composition(molecule).values())


def elements_among(molecule: Molecule, symbols: Iterable[str]) -> set[str]:
    """Those of the elements that the molecule has, hydrogen included."""
    return set(frozenset(symbols).intersection(composition(molecule)))


def atoms_of(molecule: Molecule, symbols: Iterable[str]) -> tuple[int, ...]:
    """The atoms of any of the elements."""
    wanted = frozenset(symbols)
    return tuple(compress(molecule.atoms, map(wanted.__contains__, molecule.symbols)))


def element_verdict(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    """Yes, "contains iron", if any of the elements is present; else "contains no <noun>".

    The verdict's atoms leave out carbon and hydrogen.
    """
    present = frozenset(symbols).intersection(composition(molecule))
    if not present:
        return no(f"contains no {noun}")
    names = _named(present)
    reason = f"contains {names}" if names == noun else f"contains {names} ({noun})"
    return Verdict(True, reason, atoms_of(molecule, present - {"C", "H"}))


def carbon_bond_verdict(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    """Yes, "has two carbon-<noun> bonds", if carbon is bonded to any of the elements."""
    bonds = [
        bond
        for symbol in frozenset(symbols).intersection(molecule.elements)
        for bond in molecule.matches(f"{_pattern(symbol)}~[#6]")
    ]
    if not bonds:
        return no(f"has no carbon-{noun} bond")
    reason = f"has {counted(len(bonds), f'carbon-{noun} bond')}"
    return yes(reason, [atom for bond in bonds for atom in bond])


@cache
def _pattern(symbol: str) -> str:
    return f"[#{0 if symbol == '*' else _TABLE.GetAtomicNumber(symbol)}]"
