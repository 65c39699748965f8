"""Cyclitols: carbon rings with three or more oxygenated carbons, and the inositols among them."""

from typing import NamedTuple

from molkind.chem.groups.phosphoesters import Phosphate, phosphate_on
from molkind.chem.molecule import Match, Molecule, perception
from molkind.chem.sugars.fischer import fischer

__all__ = ["Cyclitol", "cyclitol_phosphates", "cyclitols"]

_RINGS = ("C1~CCCC1", "C1~CCCCC1", "C1~CCCCCC1")
# The face of the oxygen on C-1 to C-6. For myo-inositol this is the 1D numbering.
_INOSITOLS = {
    "RRRRRR": "cis",
    "RRRRRL": "epi",
    "RRRRLL": "allo",
    "RRRLRL": "myo",
    "RRLRRL": "muco",
    "RRRLLL": "neo",
    "RRLRLL": "chiro",
    "RLRLRL": "scyllo",
}
_LIPID_ANCHORS = ("PO[CH2][CH](O)[CH2]O[#6]", "PO[CH2][CH](O[#6])[CH2]O", "PO[CH2][CH](NC=O)CO")
_MIRROR = str.maketrans("RL", "LR")


class Cyclitol(NamedTuple):
    """A ring, with the oxygens and nitrogens that single bonds hold on it.

    `inositol` is None unless each of six CH bears one oxygen. Then it is the prefix ("myo",
    "scyllo", "chiro"...), or "" where a centre is not drawn. A myo `ring` is in 1D order.
    """

    ring: Match
    oxygens: Match
    nitrogens: Match
    inositol: str | None
    phosphates: tuple[Phosphate, ...]

    @property
    def atoms(self) -> frozenset[int]:
        """The ring, and the oxygens and nitrogens on it."""
        return frozenset(self.ring + self.oxygens + self.nitrogens)

    @property
    def description(self) -> str:
        """For reasons, as in "myo-inositol"."""
        if self.inositol is None:
            return f"a ring of {len(self.ring)} carbons, {len(self.oxygens)} with oxygen"
        return f"{self.inositol}-inositol" if self.inositol else "inositol"


@perception
def cyclitols(molecule: Molecule) -> tuple[Cyclitol, ...]:
    """Rings of five to seven carbons, fused to no other, with oxygen on three or more of them.

    The oxygens may bear other groups, and the ring may have one double bond. Two
    amino groups may stand for one of the three.
    """
    if not molecule.has("[OX2][CR;!$(C@[!#6])]@C[OX2,NX3,NX4]"):
        return ()
    symbols, neighbours = molecule.symbols, molecule.neighbours
    groups: dict[int, list[int]] = {}
    for carbon, atom in molecule.matches("[CX4R]-[OX2,OX1-,$([#7;!$(N#*)])]"):
        groups.setdefault(carbon, []).append(atom)
    carbinols = molecule.anchors("[CX4R]!@[OX2,OX1-]", "[CX4R]OP", "[CX4R]O[CX4]O")
    found = []
    for ring in (ring for smarts in _RINGS for ring in molecule.matches(smarts)):
        borne = [atom for carbon in ring for atom in groups.get(carbon, ())]
        oxygens = tuple(atom for atom in borne if symbols[atom] == "O")
        nitrogens = tuple(atom for atom in borne if symbols[atom] == "N")
        enough = 3 - (len(nitrogens) > 1)
        if len(carbinols.intersection(ring)) < enough or _is_fused(molecule, ring):
            continue
        inositol = None
        plain = all(sum(symbols[n] != "H" for n in neighbours[carbon]) == 3 for carbon in ring)
        if plain and len(ring) == len(set(oxygens)) == 6:
            inositol, ring = _read_inositol(molecule, ring, groups)
            oxygens = tuple(groups[carbon][0] for carbon in ring)
        methylols = tuple(
            atom for carbon, _, atom in molecule.matches("[CR][CH2]O") if carbon in ring
        )
        chains = {c.atoms: c for atom in oxygens + methylols if (c := phosphate_on(molecule, atom))}
        found.append(Cyclitol(ring, oxygens, nitrogens, inositol, tuple(chains.values())))
    return tuple(found)


def cyclitol_phosphates(molecule: Molecule) -> tuple[Cyclitol, ...]:
    """The phosphorylated cyclitols; none in a phosphatidylinositol or an inositol ceramide."""
    if any(map(molecule.has, _LIPID_ANCHORS)):
        return ()
    return tuple(ring for ring in cyclitols(molecule) if ring.phosphates)


def _is_fused(molecule: Molecule, ring: Match) -> bool:
    """Whether another ring is fused on. For a free triol, one closed by nitrogen is not."""
    triol = len(molecule.anchors("[CX4R][OX2H]").intersection(ring)) >= 3
    smarts = "[#6]@[#6]" if triol else "[#6]@[#6,$([#7;r{3-8}])]"
    return any(
        first in ring and second not in ring
        for first, second in molecule.matches(smarts, unique=False)
    )


def _read_inositol(
    molecule: Molecule, ring: Match, groups: dict[int, list[int]]
) -> tuple[str, Match]:
    """The prefix, and the ring in an order that fits it."""
    faces = "".join(
        fischer(molecule, carbon, ring[index - 1], groups[carbon][0], ring[(index + 1) % 6])
        for index, carbon in enumerate(ring)
    )
    for order, sides in ((ring, faces), (ring[::-1], faces[::-1].translate(_MIRROR))):
        for start in range(6):
            if name := _INOSITOLS.get(sides[start:] + sides[:start]):
                return name, order[start:] + order[:start]
    return ("chiro" if "?" not in faces else ""), ring
