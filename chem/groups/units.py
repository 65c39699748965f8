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

_LAST = "[C;!$(C=O)]"
_OXYGEN_RINGS = (f"[OX2]1[CX4]C~C~{_LAST}1", f"[OX2]1[CX4]C~C~C~{_LAST}1")
_SIDE_CARBON = "[#6;!R,H2]"
# A ring bond to a carbon that is no sugar's CH2O, as that of a cyclic phosphate is.
_SKELETAL_BOND = "[#6]@[#6;!$([CH2][N,O])]"
_ALDOSE_CARBON = "[CH1](@O)[#7,O,S]"
_C5_C6 = "[#6X3;x2]=,:[#6X3;x2;!$(*=O)]"
_IN_PYRAZINE = "[#6;!$(c1ccccc1)]"
# Uracil and cytosine, then purines and pterins, in any tautomer.
_BASES = (
    f"[#7]1~[#6X3](~[OD1,SD1])~[#7]~[#6X3](~[N,OD1,SD1])~{_C5_C6}~1",
    "[#7]1~[#6]~[#7]~[#6X3]2~[#6](~[N,O,S])~[#7]~[#6]~[#7]~[#6X3]~1~2",
    "n1ccc2c(~[OD1])nc(N)nc12",
    f"[#7]1~[#6](~[N,OD1,SD1])~[#7]~[#6](~[OD1,SD1])~[#6X3]2~[#7]~{_IN_PYRAZINE}~[#6]~[#7]~[#6X3]~1~2",
)
_ON_A_BASE = "[#6;R]~[ND1,OD1,SD1]"
_ON_A_SUGAR = frozenset(("O", "N", "S", "F"))
_NONE: frozenset[int] = frozenset()


@perception
def sugar_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms of pyranose and furanose rings, their side carbons, and the groups on those."""
    rings = [ring for pattern in _OXYGEN_RINGS for ring in molecule.matches(pattern)]
    if not rings:
        return _NONE
    symbols, neighbours = molecule.symbols, molecule.neighbours
    parts = {}
    for ring in rings:
        ends = {*neighbours[ring[1]], *neighbours[ring[-1]]}
        carbons = (ends & molecule.anchors(_SIDE_CARBON)).union(ring[1:])
        groups = {n for atom in carbons for n in neighbours[atom] if symbols[n] in _ON_A_SUGAR}
        parts[ring] = carbons, groups - {ring[0]}
    sugars = [ring for ring in rings if _is_sugar(molecule, ring, parts[ring][1])]
    found = _NONE.union(*(part for ring in sugars for part in (ring, *parts[ring])))
    # A long sugar may close further rings, as an octose does.
    others = set(rings).difference(sugars)
    for sugar in sugars:
        for ring in list(others):
            if len({*ring} & {*sugar}) == 2:
                sugars.append(ring)
                others.remove(ring)
                found = found.union(*(neighbours[atom] for atom in ring))
    # The acyl group of a uronic acid, or of its ester or amide, keeps its own name.
    return found and found - molecule.anchors("[#6]=O")


def _is_sugar(molecule: Molecule, ring: Match, groups: set[int]) -> bool:
    """Whether a ring with these heteroatoms on it is a sugar, and no terpenoid or polyether."""
    ends = (ring[1], ring[-1])
    anomeric = {
        molecule.symbols[n] for end in ends for n in molecule.neighbours[end] if n in groups
    }
    # The aryl group of a C-nucleoside stands where an anomeric group would.
    if not molecule.anchors("C-!@c").isdisjoint(ends):
        anomeric.add("C")
    single = len(groups - molecule.anchors("O=[#6]"))
    if len(groups) < 4 and not (anomeric and single >= (2 if "N" in anomeric else 3)):
        return False
    outward = ((one, n) for one in ring for n in molecule.neighbours[one] if n not in ring)
    if joints := {one for one, _ in _skeletal_bonds(molecule).intersection(outward)}:
        aldose = not molecule.anchors(_ALDOSE_CARBON).isdisjoint(ends)
        return aldose and single >= 3 and len(joints) == 1
    return True


@perception
def _skeletal_bonds(molecule: Molecule) -> frozenset[Match]:
    return frozenset(molecule.matches(_SKELETAL_BOND, unique=False))


@perception
def nucleobase_atoms(molecule: Molecule) -> frozenset[int]:
    """The atoms of uracils, cytosines, adenines, guanines, xanthines and pterins."""
    if molecule.elements["N"] < 2 or not (atoms := molecule.find(*_BASES)):
        return _NONE
    groups = [pair for pair in molecule.matches(_ON_A_BASE) if pair[0] in atoms]
    return atoms.union(*groups)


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
