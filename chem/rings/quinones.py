"""Quinones: fully conjugated cyclic diones."""

from typing import Literal, NamedTuple

from molkind.chem.molecule import Molecule, perception

__all__ = ["Quinone", "quinones"]

# A trigonal ring carbon whose double bond is not to a heteroatom outside the ring.
_C = "[#6X3;R;!$([#6]=!@[!#6])]"
_PARA = f"[#6]1(=O)~{_C}=,:{_C}~[#6](=O)~{_C}=,:{_C}~1"
_ORTHO = f"[#6]1(=O)~[#6](=O)~{_C}~{_C}~{_C}~{_C}~1"
_PERI = "[#6]1(=O)~[#6](=O)~c:c:c~1"
_DIENONE = f"[#6]1(=O)~{_C}~{_C}~{_C}~{_C}~{_C}~1"
_LONGEST_CONJUGATION = 4


class Quinone(NamedTuple):
    """`atoms`: the ring's carbons, or for an extended quinone the path between the two C=O."""

    kind: Literal["para", "ortho", "extended"]
    atoms: frozenset[int]
    oxygens: frozenset[int]


@perception
def quinones(molecule: Molecule) -> tuple[Quinone, ...]:
    """Each quinone ring, and each pair of conjugated oxo groups in two rings (diphenoquinone)."""
    if len(molecule.anchors("O=[#6;R](@[#6X3])@[#6X3]")) < 2:
        return ()
    found = [_quinone(molecule, "para", match) for match in molecule.matches(_PARA)]
    found += [
        _quinone(molecule, "ortho", match)
        for match in molecule.matches(_ORTHO) + molecule.matches(_PERI)
    ]
    ends = molecule.anchors(_DIENONE)
    if len(ends) > 1:
        for double_bonds in range(2, _LONGEST_CONJUGATION + 1):
            path = "O=[#6]" + f"-,:{_C}=,:{_C}" * double_bonds + "-,:[#6]=O"
            found += [
                _quinone(molecule, "extended", match)
                for match in molecule.matches(path)
                if match[1] in ends and match[-2] in ends
            ]
    return tuple(found)


def _quinone(
    molecule: Molecule, kind: Literal["para", "ortho", "extended"], match: tuple[int, ...]
) -> Quinone:
    oxygens = frozenset(atom for atom in match if molecule.symbols[atom] == "O")
    return Quinone(kind, frozenset(match) - oxygens, oxygens)
