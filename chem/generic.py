"""Concrete molecules that a generic structure, drawn with `*`, could stand for."""

from collections.abc import Iterable

from rdkit import Chem, rdBase

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query
from molkind.chem.reading.labels import graft

# Unlike in size, aromaticity, elements, functional groups and charge. Each bonds by its first atom.
_GROUPS = ("C", "CCCCCCCCCCCCCCCCC", "c1ccc(Cl)cn1", "C(=O)C(N)CC(O)C(=O)O", "CC(C)CS(=O)(=O)[O-]")


class Family(Molecule):
    """A generic structure whose instances are given, as those of lipid shorthand are."""

    def __init__(self, generic: Molecule, members: Iterable[Molecule]) -> None:
        super().__init__(generic.mol, generic.smiles)
        self.members = [_aligned(member, generic) for member in members]


def shared_atoms(member: Molecule, generic: Molecule) -> dict[int, int]:
    """The member's atom for each of the generic structure's but `*`; empty if they do not fit."""
    fixed = [atom for atom in generic.atoms if generic.symbols[atom] != "*"]
    core = Chem.DeleteSubstructs(generic.mol, query("[#0]"))
    return dict(zip(fixed, member.mol.GetSubstructMatch(core, useChirality=True), strict=False))


def _aligned(member: Molecule, generic: Molecule) -> Molecule:
    """The member, with the atoms that it shares with the generic structure at the same indices."""
    shared = shared_atoms(member, generic)
    spare = (atom for atom in member.atoms if atom not in shared.values())
    order = [shared[atom] if atom in shared else next(spare) for atom in member.atoms]
    mol = Chem.RenumberAtoms(member.mol, order)
    Chem.SanitizeMol(mol)
    return Molecule(mol, member.smiles)


def instances(molecule: Molecule) -> list[Molecule]:
    """The structure with each of several groups in place of `*`. Its own atoms keep their index."""
    if isinstance(molecule, Family):
        return molecule.members
    if all(symbol == "*" for symbol in molecule.symbols):
        return []
    with rdBase.BlockLogs():
        filled = [_filled(molecule, Chem.MolFromSmiles(group)) for group in _GROUPS]
    return [Molecule(mol, Chem.MolToSmiles(mol)) for mol in filled if mol is not None]


def _filled(molecule: Molecule, group: Chem.Mol) -> Chem.Mol | None:
    mol = Chem.RWMol(molecule.mol)
    for star in molecule.find("[#0]"):
        # A `*` inside a chain or ring can only become one carbon.
        graft(mol, star, group if len(molecule.neighbours[star]) <= 1 else Chem.MolFromSmiles("C"))
    return None if Chem.SanitizeMol(mol, catchErrors=True) else mol.GetMol()
