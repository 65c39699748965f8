"""Stereocentres whose drawing stands for both of their mirror images."""

from collections.abc import Sequence

from rdkit import Chem

_MEANINGS = {
    Chem.StereoGroupType.STEREO_AND: "racemic",
    Chem.StereoGroupType.STEREO_OR: "one enantiomer, not saying which",
}


def drop_relative_centres(mol: Chem.Mol, changes: list[str], *, all_relative: bool) -> Chem.Mol:
    """Leave racemic and unknown centres unspecified, so that no one enantiomer's class is given.

    `all_relative` applies to a drawing that has no stereo groups.
    """
    groups = [
        (_MEANINGS.get(group.GetGroupType()), [atom.GetIdx() for atom in group.GetAtoms()])
        for group in mol.GetStereoGroups()
    ]
    if not groups and not all_relative:
        return mol
    plain = Chem.RWMol(mol)
    plain.SetStereoGroups([])
    for meaning, atoms in groups or [("relative", list(range(mol.GetNumAtoms())))]:
        if meaning and _mirror_differs(plain, atoms):
            for index in atoms:
                plain.GetAtomWithIdx(index).SetChiralTag(Chem.ChiralType.CHI_UNSPECIFIED)
            changes.append(f"stereocentres marked as {meaning} were read as unspecified")
    return plain.GetMol()


def _mirror_differs(mol: Chem.Mol, atoms: Sequence[int]) -> bool:
    mirror = Chem.Mol(mol)
    for index in atoms:
        mirror.GetAtomWithIdx(index).InvertChirality()
    return bool(Chem.MolToSmiles(mirror) != Chem.MolToSmiles(mol))
