"""The skeleton of prostaglandins and thromboxanes, and the letter that their ring earns."""

from typing import NamedTuple

from molkind.chem.lipids.chains import Chain, acyl_groups
from molkind.chem.molecule import Molecule, perception

__all__ = ["Prostanoid", "is_natural", "prostanoids"]

# Each pattern starts at C-8, which bears the acid's chain, and ends at C-12.
_RINGS = (
    ("A", "[CH1]1C(=O)C=CC1"),
    ("B", "C=1C(=O)[CH2][CH2]C=1"),
    ("C", "[CH1]1C(=O)[CH2]C=C1"),
    ("D", "[CH1]1[CH1]([OH])[CH2]C(=O)C1"),
    ("E", "[CH1]1C(=O)[CH2][CH1]([OH])[CH1]1"),
    ("F", "[CH1]1[CH1]([OH])[CH2][CH1]([OH])[CH1]1"),
    ("G", "[CH1]1[CH1]([OX2]2)[CH2][CH1](O2)[CH1;$(*C~CC[OX2][OH])]1"),
    ("H", "[CH1]1[CH1]([OX2]2)[CH2][CH1](O2)[CH1]1"),
    ("I", "[CH1]1(CC2)[CH1](O2)[CH2][CH1]([OH])[CH1]1"),
    ("J", "[CH1]1C=CC(=O)C1"),
    ("", "C~1~C~C~C~C~1"),
    ("thromboxane A", "[CH1]1[CH1](O2)[CH2][CH1]2O[CH1]1"),
    ("thromboxane B", "[CH1]1[CH1]([OH])[CH2]C(~[OX1,OH])O[CH1]1"),
    ("thromboxane", "C1CCCOC1"),
)


class Prostanoid(NamedTuple):
    """An acyl chain that passes through two adjacent carbons of a cyclopentane or oxane ring.

    `ring` is a letter from "A" to "J", "" for another cyclopentane, "thromboxane A",
    "thromboxane B" or "thromboxane". `ring_position` is that of C-8, which is 8 in the C20 series.
    """

    chain: Chain
    ring: str
    ring_position: int


@perception
def prostanoids(molecule: Molecule) -> tuple[Prostanoid, ...]:
    """Each prostanoid acyl group, of an acid or a derivative; dinor and homo forms count."""
    if not molecule.has("C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]"):
        return ()
    found = (_prostanoid(chain) for chain in acyl_groups(molecule) if 16 <= chain.carbons <= 26)
    return tuple(filter(None, found))


def is_natural(unit: Prostanoid) -> bool:
    """Whether both chains are drawn on the ring as in prostaglandins, unlike isoprostanes."""
    sides = ((unit.ring_position, "L"), (unit.ring_position + 1, "D"))
    return all(unit.chain.has(n, "[CX3]") or unit.chain.side(n) == side for n, side in sides)


def _prostanoid(chain: Chain) -> Prostanoid | None:
    places = {atom: position for position, atom in enumerate(chain.atoms, 1)}
    for name, smarts in _RINGS:
        for match in chain.molecule.matches(smarts, unique=False):
            position = places.get(match[0], 0)
            # Jasmonates have a tail of five carbons. In some drugs an ether cuts it to four.
            long_tail = chain.length - position > (4 if name in ("E", "F") else 6)
            if position >= 4 and places.get(match[-1]) == position + 1 and long_tail:
                fused = chain.molecule.has("[CR2;r5,r6](@[#6])(@[#6])@[#6]") and chain.branches
                return None if fused else Prostanoid(chain, name, position)
    return None
