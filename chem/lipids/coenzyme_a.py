"""Coenzyme A and its thioesters."""

from typing import NamedTuple

from molkind.chem.lipids.chains import Chain, chain_from
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.molecule import Match, Molecule, perception
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.sugars.fischer import fischer

__all__ = [
    "AcylCoA",
    "acyl_coas",
    "coa_acyls",
    "fatty_coa_acyls",
]

_OH = "[OX2H1,OX1-]"
# Amides may be drawn as imidic acids, as they come from an InChI.
_AMIDE = "[#7X2,#7H1]~[CX3](~[OD1])"
_THIOESTER = (
    f"[CX3](=O)[SX2][CH2][CH2]{_AMIDE}[CH2][CH2]{_AMIDE}[CH]([OX2H1])C([CH3])([CH3])[CH2]"
    f"OP(=O)({_OH})OP(=O)({_OH})O[CH2][CH]1O[CH](n2[cH]nc3c(~[ND1])[nD2][cH][nD2]c32)"
    f"[CH]([OX2H1])[CH]1OP(=O)({_OH}){_OH}"
)
# Places in the pattern: the pantoyl carbonyl, its CH, that one's oxygen, and the next carbon.
_PANTOYL = (11, 13, 14, 15)


class AcylCoA(NamedTuple):
    """An acyl group on coenzyme A. `charge` is that of the phosphates alone, from 0 to -4."""

    acyl: Chain
    sulfur: int
    charge: int

    @property
    def atoms(self) -> frozenset[int]:
        """The acyl group's carbons, and the sulfur."""
        return self.acyl.skeleton | {self.sulfur}

    @property
    def description(self) -> str:
        """For reasons: the acyl group, as in "18:1(9Z) chain"."""
        return self.acyl.description


@perception
def acyl_coas(molecule: Molecule) -> tuple[AcylCoA, ...]:
    """Each thioester of coenzyme A, in any charge state. Centres that are drawn must be natural."""
    if not molecule.has("O=C[SX2]CCN") or not molecule.has("P"):
        return ()
    anions = molecule.anchors("[O-]")
    return tuple(
        AcylCoA(
            chain_from(molecule, match[0], match[2]),
            match[2],
            -len(anions.intersection(match)),
        )
        for match in molecule.matches(_THIOESTER)
        if _is_natural(molecule, match)
    )


def coa_acyls(molecule: Molecule) -> tuple[Chain, ...]:
    """The acyl group of each thioester of coenzyme A."""
    return tuple(thioester.acyl for thioester in acyl_coas(molecule))


def fatty_coa_acyls(molecule: Molecule, *, diacids: bool = False) -> tuple[Chain, ...]:
    """The acyl groups of fatty acids on coenzyme A: no glycoside and, unless asked, no diacid."""
    foreign = molecule.anchors("[#6][O;!R][CX4;r5,r6]@[OX2]@[CX4]")
    if not diacids:
        foreign |= molecule.anchors("[CX3](=O)[OX2,OX1-]")
    return tuple(
        chain
        for chain in coa_acyls(molecule)
        if chain.skeleton.isdisjoint(foreign) and is_fatty(chain)
    )


def _is_natural(molecule: Molecule, match: Match) -> bool:
    above, centre, oxygen, below = (match[place] for place in _PANTOYL)
    return fischer(molecule, centre, above, oxygen, below) != "L" and any(
        unit.sugar.carbons[0] in match and unit.natural_sugar for unit in nucleosides(molecule)
    )
