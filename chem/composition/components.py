"""The connected parts of a salt, solvate or mixture."""

from functools import lru_cache
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.molecule import Molecule, perception

__all__ = ["Component", "components", "components_that_are"]


class Component(NamedTuple):
    """A connected part: its atoms, canonical SMILES, net charge and number of carbon atoms."""

    atoms: tuple[int, ...]
    smiles: str
    charge: int
    carbons: int


@perception
def components(molecule: Molecule) -> tuple[Component, ...]:
    """Every connected part, repeats included."""
    parts = Chem.GetMolFrags(molecule.mol, asMols=True, sanitizeFrags=False)
    return tuple(
        Component(
            atoms,
            Chem.MolToSmiles(part),
            Chem.GetFormalCharge(part),
            sum(molecule.symbols[atom] == "C" for atom in atoms),
        )
        for atoms, part in zip(molecule.components, parts, strict=True)
    )


def components_that_are(molecule: Molecule, *smiles: str) -> tuple[Component, ...]:
    """The parts that are exactly one of these structures, such as "O" for water."""
    wanted = set(map(_canonical, smiles))
    return tuple(part for part in components(molecule) if part.smiles in wanted)


@lru_cache(maxsize=512)
def _canonical(smiles: str) -> str:
    return str(Chem.CanonSmiles(smiles))
