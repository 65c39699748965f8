"""Charge states: ions, zwitterions, radicals and salts."""

from collections.abc import Iterable
from typing import NamedTuple

from molkind.chem.composition.components import Component, components
from molkind.chem.composition.elements import METALLOIDS, METALS, P_BLOCK
from molkind.chem.molecule import Molecule, perception

__all__ = [
    "IonicSites",
    "Salt",
    "charge_in_words",
    "ionic_sites",
    "is_zwitterion",
    "radical_atoms",
    "salt",
]

_BASE = (
    "[$([NX3+0;!$(N[#6,#15,#16]=[O,S]);!$(N=O)]),$([NX2+0]=[#6]),$([nX2+0]),"
    "$([NX3+0H2]C(=O)[NH2]),$([OX1-][#6])]"
)
_ACID = (
    "[$([F,Cl,Br,I;X1H1]),$([OX2H1][#6,#7,#15,#16,#17]=[O,S]),$([OX2H1]C=CC=O),"
    "$([OX2H1][Cl+3]),$([SX2H1]C=[O,S]),$([NX3H1](C=O)S(=O)=O)]"
)
_IONIC_BONDS = (
    "[Li,Na,K,Rb,Cs,Fr,Mg,Ca,Sr,Ba,Ra;+0;!R;!$(*[#6]);!$([Mg,Ca,Sr,Ba,Ra;X1])]~[O,S,F,Cl,Br,I;+0]",
    # Another metal with three such bonds at most and no others, as in copper(II) chloride.
    "[Be,Al,Cr,Mn,Fe,Co,Ni,Cu,Zn,Ag,Cd,Hg,Sn,Pb,Tl,Bi,La,Ce;+0;!R;H0;D1,D2,D3;"
    "!$([Be,Al,Zn,Cd;D1]);!$(*=*);!$(*~[!O;!S;!F;!Cl;!Br;!I])]-[O,S,F,Cl,Br,I;+0]",
)


class IonicSites(NamedTuple):
    """Charged atoms, less the adjacent + and - of nitro groups, N-oxides, azides and ylides."""

    positive: tuple[int, ...]
    negative: tuple[int, ...]


class Salt(NamedTuple):
    """The parts that act as cations, and as anions. A part drawn neutral has charge 0."""

    cations: tuple[Component, ...]
    anions: tuple[Component, ...]


def charge_in_words(charge: int) -> str:
    """As in "no net charge" or "a net charge of 2-"."""
    if not charge:
        return "no net charge"
    return f"a net charge of {abs(charge)}{'+' if charge > 0 else '-'}"


@perception
def ionic_sites(molecule: Molecule) -> IonicSites:
    """The atoms that carry a charge which no neighbour cancels."""
    left = {atom: molecule.atom(atom).GetFormalCharge() for (atom,) in molecule.matches("[!+0]")}
    if len(left) > 1:
        for positive, negative in molecule.matches("[+,+2,+3]~[-,-2,-3]"):
            cancelled = min(left[positive], -left[negative])
            left[positive] -= cancelled
            left[negative] += cancelled
    return IonicSites(
        tuple(atom for atom, charge in left.items() if charge > 0),
        tuple(atom for atom, charge in left.items() if charge < 0),
    )


def is_zwitterion(molecule: Molecule) -> bool:
    """Whether one neutral molecule has opposite charges on atoms that are not adjacent."""
    if molecule.charge or "." in molecule.smiles:
        return False
    return bool(ionic_sites(molecule).positive)


@perception
def radical_atoms(molecule: Molecule) -> tuple[int, ...]:
    """Non-metal atoms with an open shell, and p-block metal atoms with an odd electron."""
    if "[" not in molecule.smiles:
        return ()
    # Ordinary valences need no look at the atom.
    unusual = "[!#6,!v4,!+0;!#7,!v3,!+0;!#8,!v2,!+0]"
    return tuple(atom for (atom,) in molecule.matches(unusual) if _is_open(molecule, atom))


def _is_open(molecule: Molecule, index: int) -> bool:
    atom, symbol = molecule.atom(index), molecule.symbols[index]
    electrons: int = atom.GetNumRadicalElectrons()
    # RDKit counts the inert pair of Pb2+ or Te4+ as two radical electrons.
    if symbol in METALS or (symbol in METALLOIDS and not atom.GetTotalDegree()):
        return symbol in P_BLOCK and electrons % 2 == 1
    return electrons > 0


@perception
def salt(molecule: Molecule) -> Salt | None:
    """The ions of a salt, or None.

    A salt may be drawn as ions, as a base beside an acid ("CN.Cl"), or with a covalent bond from a
    metal ("[Na]Cl"); in the last case one part is both cation and anion.
    """
    if "." not in molecule.smiles and (molecule.charge or METALS.isdisjoint(molecule.elements)):
        return None
    # The alkali salts of polyanions are often drawn with a few cations too many or too few.
    if molecule.charge and not molecule.has("[Li,Na,K,Rb,Cs;+]"):
        return None
    parts = components(molecule)
    bonded = _holding(parts, molecule.anchors(*_IONIC_BONDS))
    neutral = [part for part in parts if not part.charge and part not in bonded]
    cations = [part for part in parts if part.charge > 0] + bonded
    anions = [part for part in parts if part.charge < 0] + bonded
    bases = _holding(neutral, molecule.anchors(_BASE))
    acids = _holding(neutral, molecule.anchors(_ACID))
    # An amino acid is the base beside a plain acid, and the acid beside a plain base.
    if plain_acids := [part for part in acids if part not in bases]:
        acids = plain_acids
    bases = [part for part in bases if part not in acids]
    if any(part.smiles == "[H+]" for part in cations):
        cations += _holding(neutral, molecule.anchors(_BASE))
    elif acids and (bases or cations):
        cations += bases
        anions += acids
    return Salt(tuple(cations), tuple(anions)) if cations and anions else None


def _holding(parts: Iterable[Component], atoms: frozenset[int]) -> list[Component]:
    return [part for part in parts if not atoms.isdisjoint(part.atoms)]
