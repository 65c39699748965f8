"""Verdicts on the ions of a salt."""

from collections.abc import Iterable

from molkind.chem.composition.charges import salt
from molkind.chem.composition.components import Component
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, no, yes

__all__ = ["anion_verdict", "cation_verdict"]


def cation_verdict(molecule: Molecule, noun: str, *patterns: str) -> Verdict:
    """Yes, "is a salt with sodium as a cation", if a pattern matches in a cation of a salt."""
    ions = salt(molecule)
    return _verdict(molecule, ions.cations if ions else (), f"{noun} as a cation", patterns)


def anion_verdict(molecule: Molecule, noun: str, *patterns: str) -> Verdict:
    """The same for an anion. It may be drawn as the acid, so write `[OD1]` for OH or O-."""
    ions = salt(molecule)
    return _verdict(molecule, ions.anions if ions else (), f"{noun} as an anion", patterns)


def _verdict(
    molecule: Molecule, ions: Iterable[Component], role: str, patterns: Iterable[str]
) -> Verdict:
    atoms = molecule.find(*patterns).intersection(atom for ion in ions for atom in ion.atoms)
    return yes(f"is a salt with {role}", atoms) if atoms else no(f"is not a salt with {role}")
