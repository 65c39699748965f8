"""Concrete molecules that a generic structure, drawn with `*`, could stand for."""

from rdkit import Chem, rdBase

from molkind.chem.molecule import Molecule
from molkind.chem.reading.labels import graft

# Unlike in size, aromaticity, elements, functional groups and charge. Each bonds by its first atom.
_GROUPS = ("C", "CCCCCCCCCCCCCCCCC", "c1ccc(Cl)cn1", "C(=O)C(N)CC(O)C(=O)O", "CC(C)CS(=O)(=O)[O-]")


def instances(molecule: Molecule) -> list[Molecule]:
    """The structure with each of several groups in place of `*`. Its own atoms keep their index."""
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
