"""Verdicts that the programs for a series of sugar classes share."""

from molkind.chem.molecule import Molecule
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import unit_counts
from molkind.chem.sugars.carbohydrates import glycoside_residues, modified_glycans
from molkind.chem.sugars.glycans import Glycan
from molkind.chem.sugars.residues import Sugar, sugars
from molkind.chem.verdict import Verdict
from molkind.chem.wording import number

__all__ = ["glycoside_verdict", "glycosyl_alditols", "saccharide_derivative_verdict"]


def glycoside_verdict(
    molecule: Molecule, name: str, series: str | None = None, anomer: str | None = None
) -> Verdict:
    """Whether a residue of this sugar is bound through oxygen, as in a beta-D-glucoside."""
    return pick(
        glycoside_residues(molecule),
        f"glycosidically bound {'-'.join(word for word in (anomer, series, name) if word)}",
        lambda sugar: (
            sugar.link == "O"
            and sugar.name == name
            and series in (None, sugar.series)
            and anomer in (None, sugar.anomer)
        ),
    )


def saccharide_derivative_verdict(molecule: Molecule, size: int, *, amino: bool = False) -> Verdict:
    """Whether it has a modified glycan of so many units; with `amino`, one is an amino sugar."""

    def fits(glycan: Glycan) -> bool:
        has_amino = not amino or any(sugar.amino for sugar in glycan.residues)
        return glycan.size <= size and has_amino and size in unit_counts(glycan)

    wanted = f"modified glycan of exactly {number(size)} units"
    return pick(modified_glycans(molecule), wanted + " with an amino sugar" * amino, fits)


def glycosyl_alditols(molecule: Molecule, donor: str | None = None) -> list[Sugar]:
    """The alditols, glycerol too, that bear a glycosyl group; `donor` names its sugar."""
    residues = sugars(molecule)
    bonds = {s.anomeric_group for s in residues if s.link and (not donor or s.name == donor)}
    return [s for s in residues if s.kind == "alditol" and not bonds.isdisjoint(s.atoms)]
