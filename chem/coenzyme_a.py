"""Coenzyme A and its thioesters."""

from typing import NamedTuple

from molkind.chem.chains import Chain, chain_from
from molkind.chem.molecule import Molecule, perception

__all__ = ["AcylCoA", "acyl_coas", "coa_acyls"]

_OH = "[OX2H1,OX1-]"
# Amides may be drawn as imidic acids, as they come from an InChI.
_AMIDE = "[#7X2,#7H1]~[CX3](~[OD1])"
_THIOESTER = (
    f"[CX3](=O)[SX2]CC{_AMIDE}CC{_AMIDE}C([OX2H1])C(C)(C)COP(=O)({_OH})OP(=O)({_OH})"
    f"OCC1OC(n2cnc3c(~[ND1])ncnc23)C([OX2H1])C1OP(=O)({_OH}){_OH}"
)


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
    """Each thioester of coenzyme A, in any charge state. The coenzyme's stereo is not checked."""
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
    )


def coa_acyls(molecule: Molecule) -> tuple[Chain, ...]:
    """The acyl group of each thioester of coenzyme A."""
    return tuple(thioester.acyl for thioester in acyl_coas(molecule))
