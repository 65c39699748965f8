"""Atoms that are drawn as one nuclide."""

from typing import NamedTuple

from molkind.chem.composition.elements import element_name
from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted

__all__ = ["Label", "isotope_labels", "nuclide_name", "nuclide_verdict"]

_HYDROGENS = {1: "protium", 2: "deuterium", 3: "tritium"}


class Label(NamedTuple):
    """An atom with a stated mass number."""

    atom: int
    symbol: str
    mass_number: int


@perception
def isotope_labels(molecule: Molecule) -> tuple[Label, ...]:
    """Every atom with a stated mass number."""
    return tuple(
        Label(atom, molecule.symbols[atom], molecule.atom(atom).GetIsotope())
        for (atom,) in molecule.matches("[!0;!#0]")
    )


def nuclide_name(symbol: str, mass_number: int) -> str:
    """As in "deuterium" or "carbon-13"."""
    if symbol == "H" and mass_number in _HYDROGENS:
        return _HYDROGENS[mass_number]
    return f"{element_name(symbol)}-{mass_number}"


def nuclide_verdict(molecule: Molecule, symbol: str, mass_number: int) -> Verdict:
    """Yes, "has three deuterium atoms", if the nuclide is present."""
    atoms = [label.atom for label in isotope_labels(molecule) if label[1:] == (symbol, mass_number)]
    noun = f"{nuclide_name(symbol, mass_number)} atom"
    return yes(f"has {counted(len(atoms), noun)}", atoms) if atoms else no(f"has no {noun}")
