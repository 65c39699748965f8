"""Numbers the angular carbons and the side chain of a steroid nucleus, and names its parent."""

from collections.abc import Mapping

from rdkit import Chem

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.cores import Locant

_SIDE_CHAINS = {2: "pregnane", 5: "cholane", 8: "cholestane", 9: "ergostane", 10: "stigmastane"}


def numbered(molecule: Molecule, nucleus: Mapping[Locant, int]) -> tuple[str, dict[Locant, int]]:
    """The parent's name, and the locants of the nucleus with those of the carbons on it."""
    ring = frozenset(nucleus.values())
    locants = dict(nucleus)
    for angular, carrier in ((18, 13), (19, 10)):
        if carbons := _carbons_on(molecule, locants[carrier], ring):
            locants[angular] = min(carbons, key=lambda atom: _preference(molecule, atom))
    core = frozenset(locants.values())
    side_chain = _number_side_chain(molecule, locants[17], core)
    if not side_chain and "17a" in locants:
        side_chain = _number_side_chain(molecule, locants["17a"], core)
    locants.update(side_chain.items())
    return _parent(locants, side_chain), locants


def _parent(locants: Mapping[Locant, int], side_chain: Mapping[int, int]) -> str:
    if len(side_chain) > 1:
        regular = max(side_chain) == 19 + len(side_chain)
        return _SIDE_CHAINS.get(len(side_chain), "steroid") if regular else "steroid"
    if 19 in locants:
        return "androstane"
    return "estrane" if 18 in locants else "gonane"


def _number_side_chain(molecule: Molecule, c17: int, core: frozenset[int]) -> dict[int, int]:
    """The numbering that places most carbons, by the longest chain from C-20."""
    paths: list[tuple[int, ...]] = [(start,) for start in _carbons_on(molecule, c17, core)]
    for path in paths:
        if len(path) < 5:
            paths += [(*path, atom) for atom in _carbons_on(molecule, path[-1], core | set(path))]
    numberings = [_with_branches(molecule, path, core) for path in paths]
    if not numberings:
        return {}
    most = max((len(numbering), 27 in numbering) for numbering in numberings)
    return min(
        (numbering for numbering in numberings if (len(numbering), 27 in numbering) == most),
        key=lambda numbering: (
            sorted(numbering),
            [_preference(molecule, numbering[locant]) for locant in sorted(numbering)],
        ),
    )


def _with_branches(
    molecule: Molecule, path: tuple[int, ...], core: frozenset[int]
) -> dict[int, int]:
    numbering = dict(zip((20, 22, 23, 24, 25), path, strict=False))
    for locant, carrier in ((21, 20), (26, 25), (27, 25), (28, 24), (29, 28)):
        if carrier in numbering and (locant < 28 or 25 in numbering):
            free = _carbons_on(molecule, numbering[carrier], core | set(numbering.values()))
            if free:
                numbering[locant] = min(free, key=lambda atom: _preference(molecule, atom))
    return numbering


def _carbons_on(molecule: Molecule, atom: int, taken: frozenset[int]) -> list[int]:
    symbols = molecule.symbols
    return [o for o in molecule.neighbours[atom] if symbols[o] == "C" and o not in taken]


def carbons_from(molecule: Molecule, start: int, taken: frozenset[int]) -> frozenset[int]:
    """The carbons that carbon-carbon bonds join to `start`, through none of `taken`."""
    return molecule.reach(start, avoid=taken | molecule.anchors("[!#6]"))


def _preference(molecule: Molecule, atom: int) -> tuple[int, bool, int]:
    """Sorts the more oxidised carbon first, and breaks ties whatever the order of the atoms."""
    heteroatoms = sum(molecule.symbols[other] != "C" for other in molecule.neighbours[atom])
    return -heteroatoms, atom not in molecule.anchors("[#6]=O"), ranks(molecule)[atom]


@perception
def ranks(molecule: Molecule) -> tuple[int, ...]:
    """Each atom's rank, which does not depend on the order of the atoms."""
    return tuple(Chem.CanonicalRankAtoms(molecule.mol, breakTies=False))
