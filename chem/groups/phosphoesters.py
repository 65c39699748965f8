"""The phosphate, diphosphate or longer chain that an alcohol's oxygen bears."""

from typing import NamedTuple

from molkind.chem.molecule import Match, Molecule

__all__ = ["Phosphate", "phosphate_on"]

_MULTIPLIERS = ("mono", "di", "tri", "tetra", "penta", "hexa")


class Phosphate(NamedTuple):
    """A chain of `phosphorus` atoms, nearest first. `ends` are its other oxygens that bear a group.

    It is `modified` where sulfur, nitrogen or carbon stands for one of its oxygens.
    """

    phosphorus: Match
    atoms: frozenset[int]
    ends: Match
    charge: int
    modified: bool

    @property
    def length(self) -> int:
        """The number of phosphorus atoms."""
        return len(self.phosphorus)

    @property
    def description(self) -> str:
        """For reasons, as in "triphosphate"."""
        known = self.length <= len(_MULTIPLIERS)
        return f"{_MULTIPLIERS[self.length - 1] if known else 'poly'}phosphate"


def phosphate_on(molecule: Molecule, oxygen: int | None) -> Phosphate | None:
    """The chain on this oxygen, if it bears phosphorus."""
    if oxygen is None or molecule.symbols[oxygen] != "O":
        return None
    symbols, neighbours = molecule.symbols, molecule.neighbours
    phosphorus = [atom for atom in neighbours[oxygen] if symbols[atom] == "P"]
    if not phosphorus:
        return None
    atoms = {oxygen, *phosphorus}
    ends = []
    modified = False
    for centre in phosphorus:
        modified |= [symbols[atom] for atom in neighbours[centre]] != ["O"] * 4
        for atom in neighbours[centre]:
            if atom in atoms:
                continue
            atoms.add(atom)
            beyond = [other for other in neighbours[atom] if other != centre]
            onward = [other for other in beyond if symbols[other] == "P" and other not in atoms]
            phosphorus += onward
            atoms.update(onward)
            if symbols[atom] == "O" and any(symbols[other] not in ("P", "H") for other in beyond):
                ends.append(atom)
    charge = (
        sum(molecule.atom(atom).GetFormalCharge() for atom in atoms)
        if "-]" in molecule.smiles
        else 0
    )
    return Phosphate(tuple(phosphorus), frozenset(atoms), tuple(ends), charge, modified)
