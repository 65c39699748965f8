"""Draws a structure as a molfile, in a time that grows only with its size."""

from rdkit import Chem
from rdkit.Chem import rdDepictor

from molkind.chem.parsing import read_as_written

# RDKit's layout takes a time that grows with the cube of the atoms: 7 s for 1,000.
_ATOMS_DRAWN_WHOLE = 150
_LINKS_IN_A_PIECE = 20


def molfile(smiles: str | None) -> str:
    """With 2D coordinates, which carry the stereochemistry. The title line is blank."""
    mol = read_as_written(smiles or "") or Chem.Mol()
    if mol.GetNumAtoms() > _ATOMS_DRAWN_WHOLE:
        links = [
            bond.GetIdx()
            for bond in mol.GetBonds()
            if bond.GetBondType() == Chem.BondType.SINGLE and not bond.IsInRing()
        ]
        if cuts := links[_LINKS_IN_A_PIECE::_LINKS_IN_A_PIECE]:
            mol.AddConformer(_drawn_in_pieces(mol, cuts))
    return str(Chem.MolToMolBlock(mol))


def _drawn_in_pieces(mol: Chem.Mol, cuts: list[int]) -> Chem.Conformer:
    """Each piece is drawn with a stub at each cut, and turned so that the stubs meet."""
    count = mol.GetNumAtoms()
    pieces = _pieces(mol, cuts)
    piece_of = {atom: number for number, (own, _) in enumerate(pieces) for atom in own}
    placed: dict[int, complex] = {}
    right = 0.0
    for start in range(count):
        # A piece, by one of its atoms; where that atom goes; and the placed neighbour, if any.
        waiting: list[tuple[int, complex, int | None]] = [(start, complex(right), None)]
        while waiting:
            atom, target, neighbour = waiting.pop()
            if atom in placed:
                continue
            own, stubs = pieces[piece_of[atom]]
            turn = complex(1)
            if neighbour is not None:
                turn = (placed[neighbour] - target) / (stubs[neighbour, atom] - own[atom])
                turn /= abs(turn)
            for other, point in own.items():
                placed[other] = target + turn * (point - own[atom])
                right = max(right, placed[other].real + 3)
            for (beyond, inside), point in stubs.items():
                waiting.append((beyond, target + turn * (point - own[atom]), inside))
    conformer = Chem.Conformer(count)
    conformer.Set3D(False)
    for atom, point in placed.items():
        conformer.SetAtomPosition(atom, (point.real, point.imag, 0))
    return conformer


def _pieces(
    mol: Chem.Mol, cuts: list[int]
) -> list[tuple[dict[int, complex], dict[tuple[int, int], complex]]]:
    """Where each piece's atoms lie, and its stubs, by the atom beyond and the atom inside."""
    ends = [
        (bond.GetBeginAtomIdx(), bond.GetEndAtomIdx()) for bond in map(mol.GetBondWithIdx, cuts)
    ]
    # A stub's isotope is the index of the atom that it stands for.
    cut = Chem.FragmentOnBonds(mol, cuts, dummyLabels=ends)
    pieces = []
    # Asked for molecules, GetMolFrags would copy the whole for each piece.
    for atoms in map(sorted, Chem.GetMolFrags(cut)):
        fragment = Chem.CopyMolSubset(cut, atoms)
        fragment.UpdatePropertyCache(strict=False)
        rdDepictor.Compute2DCoords(fragment)
        own, stubs = {}, {}
        for atom, (x, y, _) in zip(atoms, fragment.GetConformer().GetPositions(), strict=True):
            if atom < mol.GetNumAtoms():
                own[atom] = complex(x, y)
            else:
                stub = cut.GetAtomWithIdx(atom)
                stubs[stub.GetIsotope(), stub.GetNeighbors()[0].GetIdx()] = complex(x, y)
        pieces.append((own, stubs))
    return pieces
