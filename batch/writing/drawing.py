"""Draws a structure as a molfile, in a time that grows only with its size."""

from rdkit import Chem, rdBase
from rdkit.Chem import rdDepictor

from molkind.chem.parsing import read_as_written

# RDKit's layout takes a time that grows with the cube of the atoms: 7 s for 1,000.
_ATOMS_DRAWN_WHOLE = 150
_ATOMS_IN_A_PIECE = 40
_MOST_ATOMS_IN_A_PIECE = 600


def molfile(smiles: str | None) -> str:
    """With 2D coordinates, which carry the stereochemistry. The title line is blank.

    A molecule with a ring system that RDKit cannot lay out in time, or faithfully, has neither.
    """
    with rdBase.BlockLogs():
        mol = read_as_written(smiles or "") or Chem.Mol()
        cuts, largest = _cuts(mol) if mol.GetNumAtoms() > _ATOMS_DRAWN_WHOLE else ([], 0)
        if largest <= _MOST_ATOMS_IN_A_PIECE:
            if cuts:
                mol.AddConformer(_drawn_in_pieces(mol, cuts))
            block = _written(mol, drawn=True)
            if largest <= _ATOMS_DRAWN_WHOLE or _keeps_centres(block, mol):
                return block
            mol.RemoveAllConformers()
        return _written(mol, drawn=False)


def _written(mol: Chem.Mol, *, drawn: bool) -> str:
    try:
        return str(Chem.MolToMolBlock(mol, includeStereo=drawn))
    except Chem.KekulizeException:
        # RDKit cannot place the double bonds of a large sheet, which is then written as aromatic.
        return str(Chem.MolToMolBlock(mol, includeStereo=drawn, kekulize=False))


def _keeps_centres(block: str, mol: Chem.Mol) -> bool:
    """In a ring of hundreds of atoms the bonds lie nearly in line, and wedges are misread."""
    wanted = Chem.FindMolChiralCenters(mol, includeCIP=False)
    read = Chem.MolFromMolBlock(block) if wanted else None
    return read is None or Chem.FindMolChiralCenters(read, includeCIP=False) == wanted


def _cuts(mol: Chem.Mol) -> tuple[list[int], int]:
    """Single bonds outside rings that part the molecule evenly, and the largest piece's atoms."""
    reached_by: dict[int, Chem.Bond | None] = {}
    for first, *_ in Chem.GetMolFrags(mol):
        reached_by[first], frontier = None, [first]
        for atom in frontier:
            for bond in mol.GetAtomWithIdx(atom).GetBonds():
                if (other := bond.GetOtherAtomIdx(atom)) not in reached_by:
                    reached_by[other] = bond
                    frontier.append(other)
    cuts, sizes = [], dict.fromkeys(reached_by, 1)
    for atom, link in reversed(reached_by.items()):
        if link is None:
            continue
        single = link.GetBondType() == Chem.BondType.SINGLE
        if sizes[atom] >= _ATOMS_IN_A_PIECE and single and not link.IsInRing():
            cuts.append(link.GetIdx())
        else:
            sizes[link.GetOtherAtomIdx(atom)] += sizes[atom]
    return cuts, max(sizes.values())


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
