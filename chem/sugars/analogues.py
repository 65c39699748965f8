"""What ChEBI counts with the sugars although `sugars` does not read it as a residue."""

from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.carbohydrates import carbohydrate_residues
from molkind.chem.sugars.glycans import Glycan, glycans
from molkind.chem.sugars.residues import MAY_BE_SUGAR, Sugar, sugars

__all__ = [
    "MAY_BE_SUGAR_OR_ANALOGUE",
    "Analogue",
    "carbohydrate_parts",
    "sugar_analogues",
    "unit_counts",
]

# Each pattern covers the carbons of the would-be sugar, and nothing else.
_ANALOGUES = (
    ("N-glycosyl", "oxetanose", "[CH;$(Cn)]1[CX4][CH;$(C1OCC1)]([CH2;$(C[OX2])])O1"),
    ("N-glycosyl", "oxathiolane sugar", "[CH;$(Cn)]1[CH2]S[CH]([CH2;$(C[OX2])])O1"),
    # Ascorbic acid is a carbon nucleophile. Its C-2 adducts are keto lactones or their hemiketals.
    (
        "lactone",
        "2-C-substituted ascorbic acid",
        "[C;$(C=O)]1O[CH]([CH;$(CO)][CH2;$(CO)])[C;$(C(~O)(C)C)][CX4H0;$(CO)]1",
    ),
    (
        "alditol",
        "C-aryl pentitol",
        "[CH2;$(C[OX2])][CH;R0;$(C[OX2])][CH;R0;$(C[OX2])][CH;R0;$(C[OX2])][CX4;$(Cc),$(C(O)C(N)c)]",
    ),
)
MAY_BE_SUGAR_OR_ANALOGUE = (*MAY_BE_SUGAR, "nC1OCC1")
# From the atom by which a residue holds them: a carbasugar, as in acarbose; a glycosyl ring with
# a changed atom; a hexitol with a carbon side chain.
_UNITS = (
    ("amino", "N[CH]1C~C(CO)C(O)C(O)C1O"),
    ("ether", "O[CX4]1OCC([O,N])C([O,N])[C,O]1"),
    ("ether", "O[CH;R0](C([#6])[CH2]O)C(O)C(O)[CH2]O"),
)


class Analogue(NamedTuple):
    """A sugar-like part. Its `kind` is "N-glycosyl", "lactone" or "alditol"."""

    kind: str
    description: str
    atoms: frozenset[int]


@perception
def sugar_analogues(molecule: Molecule) -> tuple[Analogue, ...]:
    """Oxetanose and oxathiolane in nucleosides, ascorbic acid adducts, and aryl pentitols."""
    return tuple(
        Analogue(kind, name, atoms)
        for kind, name, smarts in _ANALOGUES
        if (atoms := molecule.find(smarts))
    )


@perception
def carbohydrate_parts(molecule: Molecule) -> tuple[Sugar | Analogue, ...]:
    """The carbohydrate residues, with each glycerol of a glycerophosphoglycerol; else analogues."""
    residues = carbohydrate_residues(molecule)
    if molecule.has("OCC(O)[CH2]OP(=O)O[CH2]C(O)CO"):
        return tuple(s for s in sugars(molecule) if s in residues or s.locants("phosphate"))
    return residues or sugar_analogues(molecule)


def unit_counts(glycan: Glycan) -> range:
    """Its size, without and with the sugar-like units that it bears: 3 and 4 for acarbose."""
    molecule = glycan.residues[0].molecule
    orthoesters = molecule.matches("[CX4]1(O)(O)OCCCC1")
    if any(not glycan.atoms.isdisjoint(match) for match in orthoesters):
        # The chain of an orthosomycin runs on through its orthoester units.
        parts = glycans(molecule)
        unread = [m for m in orthoesters if not any(m[0] in part.atoms for part in parts)]
        size = sum(part.size for part in parts) + len(unread)
        return range(size, size + 1)
    bonds = {linkage.donor.anomeric_group for linkage in glycan.linkages}
    units = 0
    for group, smarts in _UNITS:
        ends = {s.group(n) for s in glycan.residues for n in s.locants(group)} - bonds
        matches = molecule.matches(smarts, unique=False) if ends else ()
        units += len({m[0] for m in matches if m[0] in ends and m[1] not in glycan.atoms})
    return range(glycan.size, glycan.size + units + 1)
