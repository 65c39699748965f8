"""Names that the programs of single steroid classes import."""

from molkind.chem.molecule import Molecule
from molkind.chem.terpenoids.steroid_positions import (
    like_cholestane,
    steroid_bearing,
    steroid_double_bond,
    steroid_fusion,
    steroid_oxo,
    steroid_parent,
)
from molkind.chem.terpenoids.steroids import Face
from molkind.chem.verdict import Verdict, yes
from molkind.chem.wording import listed

__all__ = [
    "like_cholestane",
    "steroid_bearing",
    "steroid_bearing_all",
    "steroid_double_bond",
    "steroid_fusion",
    "steroid_oxo",
    "steroid_parent",
]


def steroid_bearing_all(molecule: Molecule, *groups: tuple[str, str, int, Face]) -> Verdict:
    """Yes if it bears every group, each as ("methyl", "[CH3]", 4, "beta"); else the first no."""
    atoms: list[int] = []
    for name, smarts, locant, face in groups:
        found = steroid_bearing(molecule, f"{name} group", smarts, locant, face=face)
        if not found:
            return found
        atoms += found.atoms
    names = listed(f"{locant}{face}-{name}" for name, _, locant, face in groups)
    return yes(f"is a steroid with {names} groups", atoms)
