"""Terpene skeletons that have lost or gained a few carbons, as their families allow."""

from functools import cache

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.cores import cores
from molkind.chem.terpenoids.frames import Frame, carbon_frames, frames_of

__all__ = ["derived_frames"]

# With more, the frame may be the next larger terpene, or a nor form of that.
_MOST_ADDED = 3
_PHENYL = "[c;x2;$(c1[c;x2][c;x2][c;x2][c;x2][c;x2]1)]"


def derived_frames(molecule: Molecule, smiles: str) -> tuple[Frame, ...]:
    """The frames with this skeleton, which may lack one of two geminal methyl groups.

    Up to three carbons and any phenyl groups may be added, but no carbon ring may be fused on.
    """
    size = smiles.count("C")
    frames = [
        frame
        for frame in carbon_frames(molecule)
        if frame.carbons >= size - 1 and frame.carbons - frame.count(_PHENYL) <= size + _MOST_ADDED
    ]
    if not frames:
        return ()
    starts = {core.atoms[0] for core in cores(molecule, smiles) if has_no_carbocycle_fused(core)}
    found = [frame for frame in frames if not starts.isdisjoint(frame.atoms)]
    found += [frame for nor in _nor_forms(smiles) for frame in frames_of(molecule, nor)]
    return tuple(dict.fromkeys(found))


@cache
def _nor_forms(smiles: str) -> tuple[str, ...]:
    """The skeleton with one of two geminal methyl groups lost. Other losses blur two skeletons."""
    skeleton = Chem.MolFromSmiles(smiles)
    forms = set()
    for (end,) in skeleton.GetSubstructMatches(Chem.MolFromSmarts("[CD1;$(CC[CD1])]")):
        shortened = Chem.RWMol(skeleton)
        shortened.RemoveAtom(end)
        Chem.SanitizeMol(shortened)
        forms.add(Chem.MolToSmiles(shortened))
    return tuple(sorted(forms))
