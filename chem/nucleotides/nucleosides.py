"""Nucleosides and nucleotides: base, sugar, phosphates, and what the phosphates lead to."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from molkind.chem.groups.phosphoesters import Phosphate, phosphate_on
from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.residues import OXYGEN_GROUPS, Sugar, sugars

__all__ = [
    "Nucleoside",
    "NucleotideSugar",
    "nucleoside_bridges",
    "nucleosides",
    "nucleotide_sugars",
    "nucleotides",
]

# Each pattern starts at the atom that holds the sugar, and allows any tautomer and substituent.
_PURINE = "[#7]1~[#6]~[#7]~[#6]2~[#6]{0}~[#7]~[#6]{1}~[#7]~[#6]~1~2"
_PYRIMIDINE = "[#7]1~[#6](~[O,S])~[#7]~[#6](~{0})~[#6]{1}~[#6]~1"
_BASES = (
    ("guanine", _PURINE.format("(~[O,S])", "(~[#7])")),
    ("xanthine", _PURINE.format("(~O)", "(~O)")),
    ("adenine", _PURINE.format("(~[#7])", "")),
    ("hypoxanthine", _PURINE.format("(~[O,S])", "")),
    ("cytosine", _PYRIMIDINE.format("[#7]", "")),
    ("thymine", _PYRIMIDINE.format("[O,S]", "(-[CH3])")),
    ("uracil", _PYRIMIDINE.format("[O,S]", "")),
    ("pseudouracil", "[#6]1~[#6]~[#7]~[#6](~O)~[#7]~[#6]~1~O"),
    ("nicotinamide", "[#7]1~[#6]~[#6](C(=O)N)~[#6]~[#6]~[#6]~1"),
    ("nicotinic acid", "[#7]1~[#6]~[#6](C(=O)O)~[#6]~[#6]~[#6]~1"),
)
_FAMILIES = (
    ("purine", _PURINE.format("", "")),
    ("purine", "[#7]1~[#6]~[#7]~[#6]2~[#7]~[#6]~[#7]~[#6]~[#6]~1~2"),
    ("purine", "[#7]1~[#6]~[#7]~[#6]2~[#7]~[#6]~[#7]~[#6]~2~[#6]~1"),
    ("purine", "[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#7]~[#6]~1~2"),
    ("pyrimidine", "[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1"),
    ("pyrimidine", "[#6]1~[#6]~[#7]~[#6]~[#7]~[#6]~1"),
    ("pyridine", "[#7]1~[#6]~[#6]~[#6]~[#6]~[#6]~1"),
    ("benzimidazole", "n1cnc2ccccc12"),
    ("deazapurine", "n1ccc2cncnc12"),
    ("azapurine", "n1nnc2cncnc12"),
    ("azapyrimidine", "[nR1]1c(=O)n[cR1][c,n;R1][c,n;R1]1"),
    ("imidazole", "[#7R1]1~[#6R1]~[#7R1]~[#6R1]~[#6R1]~1"),
)
_USUAL_BASES = (
    "n1[cH][nD2]c2c(~[ND1])[nD2][cH][nD2]c21",
    "n1[cH][nD2]c2c(~[OD1])[nD2]c(~[ND1])[nD2]c21",
    "n1[cH][cH,$(c[CH3])]c(~[OD1])[nD2]c1=O",
    "n1[cH][cH]c(~[ND1])[nD2]c1=O",
)
_BASE_ATOM = "[#7R,$([#6R;$(*~[#7R]),$(*~[#6R]~[#7R])])]"


@dataclass(frozen=True)
class Nucleoside:
    """A furanose whose anomeric carbon holds a nitrogen heterocycle, by N or C (`sugar.link`).

    `base` is adenine, guanine, hypoxanthine, xanthine, cytosine, uracil, thymine, pseudouracil,
    nicotinamide or nicotinic acid, modified or not; else its `family`. That is purine, pyrimidine,
    pyridine, imidazole, benzimidazole, deazapurine, azapurine, azapyrimidine or "heterocycle".
    """

    sugar: Sugar
    base: str
    family: str
    base_atoms: frozenset[int]

    @property
    def atoms(self) -> frozenset[int]:
        """The atoms of the sugar, the base and the phosphates."""
        chains = (phosphate.atoms for phosphate in self.phosphates.values())
        return self.sugar.atoms.union(self.base_atoms, *chains)

    @cached_property
    def ribo(self) -> bool:
        """Whether the sugar is ribose, or could be, as centres are not drawn."""
        sugar = self.sugar
        return sugar.may_be_ribose and sugar.at(2) in OXYGEN_GROUPS and sugar.at(4) == "ring"

    @property
    def usual_base(self) -> bool:
        """Whether the base is adenine, guanine, cytosine, thymine or uracil, unmodified."""
        return any(self.sugar.bears(smarts, 1) for smarts in _USUAL_BASES)

    @property
    def sugar_kind(self) -> str:
        """One of "ribose", "2-deoxyribose", "another deoxy sugar" and "another sugar"."""
        if self.ribo:
            return "ribose"
        if self.deoxy and self.sugar.at(4) == "ring":
            return "2-deoxyribose" if self.deoxy == (2,) else "another deoxy sugar"
        return "another sugar"

    @property
    def natural_sugar(self) -> bool:
        """Whether each centre that is drawn is as in beta-D-ribose."""
        return "L" not in self.sugar.sides.values() and self.sugar.anomer != "alpha"

    @property
    def deoxy(self) -> tuple[int, ...]:
        """The sugar's deoxy positions: (2,) for DNA's nucleosides."""
        return self.sugar.deoxy if self.sugar.centre == 1 else ()

    @property
    def without_oxygen(self) -> tuple[int, ...]:
        """The deoxy positions, and those of 2' and 3' where another group stands for oxygen."""
        if self.sugar.centre != 1:
            return ()
        replaced = {
            locant for locant in (2, 3) if self.sugar.at(locant) not in (*OXYGEN_GROUPS, "oxo")
        }
        return tuple(sorted(replaced.union(self.deoxy)))

    @cached_property
    def phosphates(self) -> dict[int, Phosphate]:
        """The phosphate chain at each locant of the sugar that has one."""
        sugar = self.sugar
        return {
            locant: phosphate
            for locant in sugar.locants("phosphate")
            if (phosphate := phosphate_on(sugar.molecule, sugar.group(locant)))
        }

    @cached_property
    def cyclic(self) -> tuple[int, ...]:
        """The locants that one phosphate bridges: (3, 5), (2, 3) or none."""
        oxygens = {self.sugar.group(locant) for locant in self.phosphates}
        return tuple(n for n, chain in self.phosphates.items() if oxygens.intersection(chain.ends))

    def phosphorus_at(self, locant: int) -> int:
        """The length of the unmodified, acyclic chain at this locant: 3 at 5' in ATP; or 0."""
        chain = self.phosphates.get(locant)
        return chain.length if chain and not chain.modified and locant not in self.cyclic else 0

    @property
    def description(self) -> str:
        """For reasons, as in "adenine on beta-D-ribose in the furanose form, 5'-triphosphate"."""
        chains = [f"{n}'-{chain.description}" for n, chain in self.phosphates.items()]
        if len(self.cyclic) == len(chains) == 2:
            chains = ["{}',{}'-cyclic phosphate".format(*self.cyclic)]
        sugar = self.sugar.description.removesuffix(" in the furanose form")
        return ", ".join([f"{self.base} on {sugar}", *chains])


class NucleotideSugar(NamedTuple):
    """A sugar joined by its carbon `locant` to the 5'-phosphate chain of a nucleoside.

    `carrier` is the usual abbreviation, as "UDP", "dTDP" or "CMP"; "NDP" if it is modified.
    """

    nucleoside: Nucleoside
    sugar: Sugar
    locant: int
    carrier: str

    @property
    def atoms(self) -> frozenset[int]:
        """The atoms of the nucleotide and the sugar."""
        return self.nucleoside.atoms | self.sugar.atoms

    @property
    def description(self) -> str:
        """For reasons, as in "UDP on C-1 of alpha-D-glucose in the pyranose form"."""
        return f"{self.carrier} on C-{self.locant} of {self.sugar.description}"


@perception
def nucleosides(molecule: Molecule) -> tuple[Nucleoside, ...]:
    """Every nucleoside unit, with or without phosphates."""
    if not molecule.has("[#7R]"):
        return ()
    furanoses = [s for s in sugars(molecule) if s.form == "furanose" and s.link in ("N", "C")]
    if not furanoses:
        return ()
    in_bases = molecule.anchors(_BASE_ATOM)
    bases, families = _named(molecule, _BASES), _named(molecule, _FAMILIES)
    found = []
    for sugar in furanoses:
        atom = sugar.anomeric_group
        aldose, hexulose = sugar.centre == 1 and sugar.size >= 5, sugar.size == 6
        if atom is not None and atom in in_bases and (aldose or (hexulose and sugar.centre == 2)):
            family, ring = families.get(atom, ("heterocycle", frozenset([atom])))
            found.append(Nucleoside(sugar, bases.get(atom, (family,))[0], family, ring))
    return tuple(found)


@perception
def nucleotides(molecule: Molecule) -> tuple[Nucleoside, ...]:
    """The nucleoside units whose sugar bears phosphorus, in any charge state."""
    return tuple(unit for unit in nucleosides(molecule) if unit.phosphates)


@perception
def nucleoside_bridges(molecule: Molecule) -> tuple[tuple[Nucleoside, int, Nucleoside, int], ...]:
    """Each phosphate chain between two nucleosides: a unit, its locant, the other, its locant.

    The lower locant comes first, so a bond of DNA reads 3, 5.
    """
    units = nucleotides(molecule)
    places = {unit.sugar.group(n): (unit, n) for unit in units for n in unit.phosphates}
    return tuple(
        (unit, locant, *places[end])
        for oxygen, (unit, locant) in places.items()
        for end in unit.phosphates[locant].ends
        if end in places and places[end][0] is not unit and (locant, oxygen) < (places[end][1], end)
    )


@perception
def nucleotide_sugars(molecule: Molecule) -> tuple[NucleotideSugar, ...]:
    """Each sugar, sugar acid or alditol on a nucleotide's 5' chain, other nucleosides aside."""
    units = nucleotides(molecule)
    if not units:
        return ()
    own = {unit.sugar for unit in units}
    places = {
        sugar.group(locant): (sugar, locant)
        for sugar in sugars(molecule)
        if sugar not in own
        for locant in sugar.locants("phosphate")
    }
    return tuple(
        NucleotideSugar(unit, *places[end], _abbreviation(unit))
        for unit in units
        if 5 in unit.phosphates
        for end in unit.phosphates[5].ends
        if end in places
    )


def _abbreviation(unit: Nucleoside) -> str:
    sugar = unit.sugar
    plain = sugar.at(2) in ("hydroxy", "deoxy") and sugar.at(3) == "hydroxy" and sugar.size == 5
    plain = plain and unit.natural_sugar and not sugar.branches and not unit.phosphates[5].modified
    letter = unit.base[0].upper() if plain and unit.usual_base else "N"
    length = {1: "M", 2: "D", 3: "T"}.get(unit.phosphates[5].length, "n")
    return f"{'d' if 2 in unit.deoxy else ''}{letter}{length}P"


def _named(
    molecule: Molecule, patterns: tuple[tuple[str, str], ...]
) -> dict[int, tuple[str, frozenset[int]]]:
    """For each atom, the first pattern that starts there: its name and atoms."""
    return {
        match[0]: (name, frozenset(match))
        for name, smarts in reversed(patterns)
        for match in molecule.matches(smarts, unique=False)
    }
