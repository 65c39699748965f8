"""Configuration as a Fischer projection shows it, for sugars, cyclitols and lipid chains alike."""

from itertools import combinations

from rdkit import Chem

from molkind.chem.molecule import Molecule

__all__ = ["fischer"]

_TURNS = (Chem.ChiralType.CHI_TETRAHEDRAL_CCW, Chem.ChiralType.CHI_TETRAHEDRAL_CW)


def fischer(molecule: Molecule, centre: int, above: int, group: int, below: int) -> str:
    """The side of `group` on `centre`: "R" (right), "L" (left) or "?" if it is not drawn."""
    atom = molecule.atom(centre)
    tag = atom.GetChiralTag()
    if tag not in _TURNS:
        return "?"
    # The tag refers to the order of the bonds, with an implicit hydrogen last.
    places = {above: 0, group: 1, below: 2}
    order = [places.get(bond.GetOtherAtomIdx(centre), 3) for bond in atom.GetBonds()]
    swaps = sum(first > second for first, second in combinations(order, 2))
    return "R" if tag == _TURNS[swaps % 2] else "L"
