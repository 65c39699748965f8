"""A part belongs to the largest unit that names it.

A sugar's hydroxy groups do not make it a glycol, nor do caffeine's carbonyl groups make it a urea.
What a neighbouring atom decides (an acetal's oxygen is no ether) is in the groups' own patterns.
"""

from collections.abc import Iterable

from molkind.chem.molecule import Match, Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import with_article

__all__ = [
    "claimed_atoms",
    "nucleobase_atoms",
    "on_one_unit",
    "own_matches",
    "pair_verdict",
    "sugar_atoms",
]

# No carbon ring, nor a second ether ring, is fused to a sugar.
_SKELETAL = "@[#6;!$([CH2][N,O])]"
_UNFUSED = f"C;!$(C(@[#6,#8])({_SKELETAL}){_SKELETAL})"
_OXYGEN_RINGS = tuple(
    f"[OX2]1[{_UNFUSED};X4]{f'[{_UNFUSED}]~' * between}[{_UNFUSED};!$(C=O)]1" for between in (2, 3)
)
_SIDE_CARBON = "[#6;!R,H2]"
_C6 = "[#6X3;x2;!$(*~[#8])]"
# Uracil, cytosine and isocytosine, then purines and pteridines, in any tautomer.
_BASES = (
    f"[#7]1~[#6](~[OD1,SD1])~[#7]~[#6](~[N,OD1,SD1])~[#6X3;x2]=,:{_C6}~1",
    f"[#7]1~[#6](~N)~[#7]~[#6](~[OD1,SD1])~[#6X3;x2]=,:{_C6}~1",
    "[#7]1~[#6]~[#7]~[#6X3]2~[#6](~[N,O,S])~[#7]~[#6]~[#7]~[#6X3]~1~2",
    "[#7]1~[#6](~[N,OD1,SD1])~[#7]~[#6](~[OD1,SD1])~[#6X3]2~[#7]~[#6]~[#6]~[#7]~[#6X3]~1~2",
)
_ON_A_BASE = "[#6;R]~[#7,#8,#16;!R]"
_ON_A_SUGAR = frozenset(("O", "N", "S", "F"))
_NONE: frozenset[int] = frozenset()


@perception
def sugar_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms of pyranose and furanose rings, their side carbons, and the groups on those."""
    symbols, neighbours = molecule.symbols, molecule.neighbours
    found: set[int] = set()
    for pattern in _OXYGEN_RINGS:
        for ring in molecule.matches(pattern):
            ends = {*neighbours[ring[1]], *neighbours[ring[-1]]}
            carbons = (ends & molecule.anchors(_SIDE_CARBON)).union(ring[1:])
            groups = {n for atom in carbons for n in neighbours[atom] if symbols[n] in _ON_A_SUGAR}
            groups.remove(ring[0])
            single = groups - molecule.anchors("O=[#6;R]")
            anomeric = {symbols[atom] for atom in ends & groups}
            # With no anomeric group, only a full set of hydroxy groups marks a sugar.
            if len(groups) >= 4 or (anomeric and len(single) >= (2 if "N" in anomeric else 3)):
                found.update(ring, carbons, groups)
    # The acyl group of a uronic acid, or of its ester or amide, keeps its own name.
    return frozenset(found) - molecule.anchors("[#6]=O") if found else _NONE


@perception
def nucleobase_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms of uracils, cytosines, adenines, guanines, xanthines, and the like in pterins."""
    if molecule.elements["N"] < 2:
        return _NONE
    atoms = molecule.find(*_BASES)
    return atoms and atoms.union(
        *(pair for pair in molecule.matches(_ON_A_BASE) if pair[0] in atoms)
    )


def claimed_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms that a sugar or a nucleobase has taken."""
    return sugar_atoms(molecule) | nucleobase_atoms(molecule)


def own_matches(molecule: Molecule, *patterns: str) -> list[Match]:
    """The matches whose first atom no sugar or nucleobase has taken, symmetric ones included."""
    matches = [match for smarts in patterns for match in molecule.matches(smarts, unique=False)]
    if matches and (claimed := claimed_atoms(molecule)):
        return [match for match in matches if match[0] not in claimed]
    return matches


def on_one_unit(
    molecule: Molecule, first: Iterable[int], second: Iterable[int], *, apart: int | None = None
) -> frozenset[int]:
    """The atoms of the carbon paths, ends included, from atoms of `first` to atoms of `second`.

    Only a path's ends may be heteroatoms. One that is not an open chain has at most `apart` bonds.
    The result is empty, so false, if the two groups do not lie on one carbon skeleton.
    """
    symbols, neighbours, ends = molecule.symbols, molecule.neighbours, frozenset(second)
    in_rings = molecule.anchors("[#6;R]") if apart else _NONE
    found: set[int] = set()
    for start in first if ends else ():
        paths: dict[int, Match] = {start: (start,)}
        frontier = [start]
        for atom in frontier:
            for onward in neighbours[atom]:
                if onward not in paths:
                    path = paths[onward] = (*paths[atom], onward)
                    if apart and len(path) > apart + 1 and not in_rings.isdisjoint(path):
                        continue
                    if onward in ends:
                        found.update(path)
                    elif symbols[onward] == "C":
                        frontier.append(onward)
    return frozenset(found)


def pair_verdict(
    molecule: Molecule,
    first: tuple[str, frozenset[int]],
    second: tuple[str, frozenset[int]],
    *,
    apart: int | None = None,
) -> Verdict:
    """Yes if two kinds of group, each a noun with its atoms, lie on one unit. See `on_one_unit`."""
    (noun, atoms), (other, others) = first, second
    if not atoms or not others:
        if not (present := atoms or others):
            return no(f"has no {noun} or {other} of its own")
        has, lacks = (noun, other) if atoms else (other, noun)
        return no(f"has {with_article(has)}, but no {lacks} of its own", present)
    both = f"has {with_article(noun)} and {with_article(other)}"
    if paths := on_one_unit(molecule, atoms, others, apart=apart):
        ends = paths & (atoms | others)
        bonded = {atom for end in ends for atom in molecule.neighbours[end]}
        heteroatoms = {atom for atom in bonded if molecule.symbols[atom] != "C"}
        return yes(f"{both} on one carbon skeleton", paths | heteroatoms)
    return no(f"{both}, but on different units", atoms | others)
