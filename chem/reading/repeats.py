"""Writes out the repeat units of a polymer, so that programs see a chain and not a monomer."""

from rdkit import Chem

from molkind.chem.reading.errors import StructureError

# A unit with no stated count is written this often at least, and until it has this many atoms.
MIN_REPEATS = 20
MIN_REPEATED_ATOMS = 300
_POLYMER_BRACKETS = {"SRU", "MON", "MER", "COP", "CRO", "GRA", "MOD", "ANY", "GEN"}
_UNIT = "repeat_unit"
_HEAD, _TAIL = 1_001, 1_002


def write_out_repeats(mol: Chem.Mol, changes: list[str], max_atoms: int) -> tuple[Chem.Mol, bool]:
    """The molecule with each bracketed unit repeated, and whether its length was left open."""
    if mol.HasProp("_molLinkNodes"):
        raise StructureError("a link node stands for several structures; draw one of them")
    brackets = [
        (frozenset(group.GetAtoms()), group.GetProp("LABEL") if group.HasProp("LABEL") else "")
        for group in Chem.GetMolSubstanceGroups(mol)
        if group.GetProp("TYPE") in _POLYMER_BRACKETS
        and not (group.GetProp("TYPE") == "COP" and len(Chem.GetMolSubstanceGroups(mol)) > 1)
    ]
    if not brackets:
        return mol, False
    mol = Chem.RWMol(mol)
    Chem.ClearMolSubstanceGroups(mol)
    mol.RemoveAllConformers()
    for atom in mol.GetAtoms():
        atom.SetAtomMapNum(0)
        inside = [number for number, (atoms, _) in enumerate(brackets) if atom.GetIdx() in atoms]
        if len(inside) > 1:
            raise StructureError("a repeat unit inside another cannot be read")
        atom.SetIntProp(_UNIT, inside[0] if inside else -1)
    polymer = False
    for number, (_, label) in enumerate(brackets):
        unit, ends = _unit(mol, number)
        if not ends and all(mol.GetAtomWithIdx(atom).GetAtomicNum() != 6 for atom in unit):
            changes.append("an inorganic component in brackets was counted once")
            continue
        if len(ends) != 2 or len({mol.GetBondBetweenAtoms(*end).GetBondType() for end in ends}) > 1:
            raise StructureError(
                "a polymer is read only if each repeat unit has two like bonds across its brackets"
            )
        if label.isdecimal() and int(label):
            count = int(label)
            changes.append(f"the repeat unit was written out {count} times")
        else:
            polymer = True
            count = max(MIN_REPEATS, -(-MIN_REPEATED_ATOMS // len(unit)))
            count = min(count, max(2, max_atoms // (len(unit) * (len(brackets) + 1))))
            changes.append(f"the polymer was read as a chain of {count} repeat units")
        if count * len(unit) > max_atoms:
            raise StructureError(f"the repeat unit makes more than {max_atoms:,} atoms")
        _close_ends(mol, ends, changes)
        mol = Chem.RWMol(_repeated(mol, unit, ends, count))
    return mol.GetMol(), polymer


def _unit(mol: Chem.Mol, number: int) -> tuple[set[int], list[tuple[int, int]]]:
    """A unit's atoms, and each bond that leaves it as the atom inside and the atom outside."""

    def leaving(atoms: set[int]) -> list[tuple[int, int]]:
        return [
            (index, other.GetIdx())
            for index in sorted(atoms)
            for other in mol.GetAtomWithIdx(index).GetNeighbors()
            if other.GetIdx() not in atoms
        ]

    unit = {atom.GetIdx() for atom in mol.GetAtoms() if atom.GetIntProp(_UNIT) == number}
    if not leaving(unit):
        # Some toolkits put the two stars inside the brackets.
        unit = {index for index in unit if mol.GetAtomWithIdx(index).GetAtomicNum()}
    return unit, leaving(unit)


def _close_ends(mol: Chem.RWMol, ends: list[tuple[int, int]], changes: list[str]) -> None:
    """Replace a `*` at either end as hydrolysis would: H-(Gly)n-OH, but H-(CH2CH2)n-H."""
    for (inner, outer), (partner, _) in zip(ends, reversed(ends), strict=True):
        star = mol.GetAtomWithIdx(outer)
        if star.GetAtomicNum() or star.GetDegree() > 1:
            continue
        own, next_one = (mol.GetAtomWithIdx(index).GetSymbol() for index in (inner, partner))
        if mol.GetBondBetweenAtoms(inner, outer).GetBondType() != Chem.BondType.SINGLE:
            element = "C"
        else:
            element = "O" if next_one in ("N", "O") and own not in ("N", "O") else "H"
        cap = Chem.Atom(element)
        mol.ReplaceAtom(outer, cap, preserveProps=True)
        changes.append("the chain's open ends were closed")
    mol.UpdatePropertyCache(strict=False)


def _repeated(mol: Chem.Mol, unit: set[int], ends: list[tuple[int, int]], count: int) -> Chem.Mol:
    """Cut the unit out, and zip copies of it in by matching map numbers."""
    bonds = [mol.GetBondBetweenAtoms(*end).GetIdx() for end in ends]
    cut = Chem.RWMol(Chem.FragmentOnBonds(mol, bonds, dummyLabels=[(_HEAD,) * 2, (_TAIL,) * 2]))
    pieces = zip(
        Chem.GetMolFrags(cut), Chem.GetMolFrags(cut, asMols=True, sanitizeFrags=False), strict=True
    )
    copy = next(piece for atoms, piece in pieces if ends[0][0] in atoms)
    joints = [atom for atom in copy.GetAtoms() if atom.GetIsotope() in (_HEAD, _TAIL)]
    if len(joints) != 2:
        raise StructureError("the repeat unit is not in one piece")
    for index in range(mol.GetNumAtoms(), cut.GetNumAtoms()):
        joint = cut.GetAtomWithIdx(index)
        inside = joint.GetNeighbors()[0].GetIdx() in unit
        joint.SetAtomMapNum(1 if joint.GetIsotope() == _HEAD else 2 if inside else count + 1)
    for place in range(2, count + 1):
        for joint in joints:
            joint.SetAtomMapNum(place + (joint.GetIsotope() == _TAIL))
        cut.InsertMol(copy)
    return Chem.molzip(cut)
