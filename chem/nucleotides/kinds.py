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
    "has_plain_sugar",
    "mononucleotides",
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


def has_plain_sugar(unit: Nucleoside) -> bool:
    """Whether the sugar is a pentofuranose with no branch, bridge, C=C bond or further group.

    Its oxygens may be substituted, replaced or lost.
    """
    sugar = unit.sugar
    altered = sugar.molecule.anchors("[CX3]", "[CX4H0]", "[CX4](!@[!#6])!@[!#6]", "C(@O)!@O")
    fused = sugar.molecule.anchors("[CR]").intersection(sugar.carbons[4:]) and 5 not in unit.cyclic
    plain = sugar.size == 5 and sugar.at(4) == "ring" and not sugar.branches
    return plain and not fused and altered.isdisjoint(sugar.carbons)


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
