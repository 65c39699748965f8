"""What sets the classes of nucleosides and nucleotides apart: the sugar and the phosphates."""

from molkind.chem.molecule import Molecule, perception
from molkind.chem.nucleotides.nucleosides import (
    Nucleoside,
    nucleosides,
    nucleotide_sugars,
    nucleotides,
)
from molkind.chem.sugars.residues import OXYGEN_GROUPS

__all__ = [
    "has_d_ribose",
    "has_deoxyribose",
    "mononucleotides",
    "trideoxyribosides",
]

_PANTOYL_OXYGEN = "O[CH2]C([CH3])([CH3])C(O)C(~O)~N"


def has_d_ribose(unit: Nucleoside) -> bool:
    """Whether the sugar is ribose with each centre drawn as in the D series."""
    return unit.ribo and set(unit.sugar.sides.values()) == {"R"}


def has_deoxyribose(unit: Nucleoside, locant: int | None = None) -> bool:
    """Whether hydrogen stands for a hydroxy group of ribose: at this locant alone, if one is given.

    The other carbons keep their oxygen, and the centres that are drawn lie as in ribose.
    """
    sugar = unit.sugar
    if not unit.deoxy or (locant is not None and unit.deoxy != (locant,)):
        return False
    kept = all(sugar.at(place) in (*OXYGEN_GROUPS, "deoxy") for place in (2, 3, 5))
    return kept and len(set(sugar.sides.values()) - {"?"}) <= 1


def trideoxyribosides(molecule: Molecule) -> frozenset[int]:
    """The atoms of a 2,3,5-trideoxyribose on a nucleobase: too bare for `nucleosides` to find."""
    return molecule.find("[CH3][CH1]1[CH2][CH2][CH1](O1)[$(n1cccnc1=O),$(n1cnc2cncnc12)]")


@perception
def mononucleotides(molecule: Molecule) -> tuple[Nucleoside, ...]:
    """The molecule's only nucleotide, unless it is the carrier in a coenzyme or conjugate.

    Those are coenzyme A, a glycosyl phosphate, and a diphosphate of a sugar or an alditol.
    """
    if len(nucleosides(molecule)) != 1 or molecule.has(_PANTOYL_OXYGEN):
        return ()
    for bound in nucleotide_sugars(molecule):
        diphosphate = bound.nucleoside.phosphates[5].length > 1 and bound.sugar.form != "anhydro"
        if diphosphate or bound.locant == bound.sugar.centre:
            return ()
    return nucleotides(molecule)
