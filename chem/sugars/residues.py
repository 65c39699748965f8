"""Monosaccharide residues: kind, identity, D or L, anomer, ring size and what each carbon bears.

Glycerol, glyceric acid and glycerone count as residues too: they are those of `size` 3.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

from molkind.chem.molecule import Match, Molecule, perception
from molkind.chem.sugars import names as sugar_names
from molkind.chem.sugars.fischer import fischer
from molkind.chem.sugars.skeletons import MAY_BE_SUGAR, Skeleton, skeletons

__all__ = ["AMINO_GROUPS", "MAY_BE_SUGAR", "OXYGEN_GROUPS", "Sugar", "sugars"]

# Each pattern starts at the heteroatom on the chain. The first that matches names the group.
_GROUPS = (
    ("hydroxy", "[OX2H1,OX1-]"),
    ("oxo", "[OX1,$([NX2]([O,N])=C)]"),
    ("phosphate", "[OX2]P"),
    ("sulfate", "[OX2]S(=O)(=O)[OX2,OX1-]"),
    ("acyloxy", "[OX2][CX3]=O"),
    ("methoxy", "[OX2][CH3]"),
    ("ether", "[#8]"),
    ("acetamido", "[NX3]C(=O)[CH3]"),
    ("acylamino", "[NX3][CX3]=O"),
    ("sulfamino", "[NX3]S(=O)=O"),
    ("amino", "[NX3,NX4;!$(N~O);!$(N=*)]"),
    ("aza", "[#7]"),
    ("thio", "[#16]"),
    ("halo", "[F,Cl,Br,I]"),
)
AMINO_GROUPS = ("amino", "acetamido", "acylamino", "sulfamino")
OXYGEN_GROUPS = (
    "hydroxy",
    "phosphate",
    "sulfate",
    "acyloxy",
    "methoxy",
    "ether",
    "ring",
    "anhydro",
)
_NEURAMINIC = "5-amino-3,5-dideoxy-galacto-nonulosonic acid"


@dataclass(frozen=True)
class Sugar:
    """One residue, numbered from C-1. Substituents on its oxygens do not change its identity."""

    molecule: Molecule = field(repr=False, compare=False)
    _skeleton: Skeleton

    @property
    def carbons(self) -> Match:
        """The chain's atoms, from C-1."""
        return self._skeleton.carbons

    @property
    def size(self) -> int:
        """The number of carbons in the chain: 6 for a hexose."""
        return len(self.carbons)

    @property
    def branches(self) -> Match:
        """Carbons off the chain, as in apiose and cladinose."""
        return self._skeleton.branches

    @cached_property
    def atoms(self) -> frozenset[int]:
        """Its carbons, and the heteroatoms on them."""
        carbons = self.carbons + self.branches
        return frozenset(carbons).union(*(self._heteroatoms(carbon) for carbon in carbons))

    @cached_property
    def form(self) -> str:
        """One of pyranose, furanose, lactone, anhydro (a ring with no anomeric group) and open."""
        if self._skeleton.closure in ("acetal", "C-glycosyl"):
            return "pyranose" if len(self._skeleton.ring) == 6 else "furanose"
        return self._skeleton.closure or "open"

    @cached_property
    def kind(self) -> str:
        """aldose, ketose, alditol, or aldonic, ketoaldonic, uronic or aldaric acid ("uronic acid").

        An acid may be drawn as its anion, ester, lactone or amide: see `at`.
        """
        first, last = self._is_acid(1), self._is_acid(self.size)
        if first:
            if last:
                return "aldaric acid"
            if self.at(self.size) == "oxo":
                return "uronic acid"
            return "ketoaldonic acid" if self.centre else "aldonic acid"
        if not self.centre:
            return "alditol"
        return "uronic acid" if last else "aldose" if self.centre == 1 else "ketose"

    @cached_property
    def centre(self) -> int | None:
        """The locant of the anomeric carbon, or else of the first aldehyde or ketone group."""
        if self.anomeric_group is not None:
            return self.carbons.index(self._skeleton.ring[1]) + 1
        return next(iter(self.locants("oxo")), None)

    @property
    def anomeric_group(self) -> int | None:
        """The atom outside the ring on the anomeric carbon; a carbon in a C-glycosyl compound."""
        return self._skeleton.anomeric_group

    @cached_property
    def link(self) -> str | None:
        """The element by which the anomeric carbon holds another group; None if it is free."""
        if self.anomeric_group is None or self.centre is None:
            return None
        if self.at(self.centre) in ("hydroxy", "anhydro"):
            return "C" if self._skeleton.closure == "C-glycosyl" else None
        return self.molecule.symbols[self.anomeric_group]

    def group(self, locant: int) -> int | None:
        """The main heteroatom on this carbon, outside the ring if there is a choice."""
        return self._groups[locant - 1][1] if 1 <= locant <= self.size else None

    def at(self, locant: int) -> str | None:
        """What this carbon bears; None past the chain's end.

        `OXYGEN_GROUPS`: hydroxy, phosphate, sulfate, acyloxy, methoxy, ether (glycosidic too),
        ring, anhydro. `AMINO_GROUPS`: amino, acetamido, acylamino, sulfamino. An acid's carbon:
        carboxy, carboxylate, ester, amide. Else: oxo (a hydrate or oxime too), deoxy, aza, thio,
        halo, other.
        """
        return self._groups[locant - 1][0] if 1 <= locant <= self.size else None

    def locants(self, *groups: str) -> tuple[int, ...]:
        """The carbons that bear any of these groups, as in `locants("phosphate") == (1, 6)`."""
        return tuple(n for n, (group, _) in enumerate(self._groups, 1) if group in groups)

    def bears(self, smarts: str, locant: int) -> bool:
        """Whether the heteroatom on this carbon matches the pattern's first atom."""
        atom = self.group(locant)
        return any(match[0] == atom for match in self.molecule.matches(smarts, unique=False))

    @cached_property
    def amino(self) -> tuple[int, ...]:
        """Where an amino group, substituted or not, stands for an alcoholic hydroxy group."""
        return tuple(locant for locant in self.locants(*AMINO_GROUPS) if locant != self.centre)

    @cached_property
    def deoxy(self) -> tuple[int, ...]:
        """Where hydrogen stands for a hydroxy group."""
        return self.locants("deoxy")

    @cached_property
    def ketones(self) -> tuple[int, ...]:
        """Where it has a ketone group, free or as a hemiketal."""
        inner = range(2, self.size)
        return tuple(n for n in inner if n == self.centre or self.at(n) == "oxo")

    @cached_property
    def sides(self) -> dict[int, str]:
        """Each stereocentre's side in the Fischer projection: "R" (right), "L" or "?" (not drawn).

        The anomeric carbon is left out.
        """
        sides = {}
        for locant in range(2, self.size):
            group, atom = self._groups[locant - 1]
            above, carbon, below = self.carbons[locant - 2 : locant + 1]
            if atom is None or group == "oxo" or locant == self.centre:
                continue
            if carbon not in self.molecule.anchors("[CX3]"):
                sides[locant] = fischer(self.molecule, carbon, above, atom, below)
        return sides

    @cached_property
    def configuration(self) -> str | None:
        """The prefix of its first four centres or fewer, as "gluco"; None if one is not drawn."""
        return sugar_names.prefix(self._first_centres)

    @cached_property
    def series(self) -> str | None:
        """Either "D" or "L", by the last centre of `configuration`; None if it is not drawn."""
        return {"R": "D", "L": "L"}.get(self._first_centres[-1:])

    @cached_property
    def anomer(self) -> str | None:
        """Either "alpha" or "beta"; None for an open form or where it is not drawn."""
        if self.anomeric_group is None or self.series is None:
            return None
        above, carbon, below = self._skeleton.ring[:3]
        side = fischer(self.molecule, carbon, above, self.anomeric_group, below)
        return None if side == "?" else "alpha" if side == self._first_centres[-1] else "beta"

    @cached_property
    def may_be_ribose(self) -> bool:
        """Whether it has five carbons and three centres, and those drawn are as in ribose."""
        drawn = set(self.sides.values()) - {"?"}
        return self.size == 5 and len(self.sides) == 3 and len(drawn) <= 1

    @cached_property
    def parent(self) -> str:
        """The name without modifications: "glucose" for glucosamine too, or "ribo-hexose"."""
        # Trivial names are for chains that keep every centre, and whose ketone is at C-2.
        whole = list(self.sides) == list(range(3 if self.kind == "ketose" else 2, self.size))
        return sugar_names.parent(self.kind, self.size, self.configuration, whole=whole)

    @cached_property
    def name(self) -> str:
        """Its identity, without D or L: "glucose", "glucosamine", "glucuronic acid", "glucitol",
        "fructose", "rhamnose", "fucose", "2-deoxyribose", "neuraminic acid", "6-deoxytalose"; or
        "hexose" where a centre is not drawn.
        """
        changes = {
            change: tuple(locant for locant in self.locants(*groups) if locant != self.centre)
            for change, groups in (
                ("amino", AMINO_GROUPS),
                ("deoxy", ("deoxy", "aza", "halo", "other", *AMINO_GROUPS)),
                ("oxo", ("oxo",)),
                ("thio", ("thio",)),
            )
        }
        closing = [
            n for n in self.amino if self.form == "anhydro" and self.group(n) in self._skeleton.ring
        ]
        changes["amino"] = tuple(locant for locant in changes["amino"] if locant not in closing)
        name = sugar_names.modified(self.parent, changes)
        if closing:
            name = f"{','.join(map(str, closing))}-imino-{name}"
        if bridged := self.locants("anhydro"):
            name = f"{','.join(map(str, bridged))}-anhydro{'-' * name[0].isdigit()}{name}"
        if self.branches:
            apiose = self.size == 4 and self.kind == "aldose" and len(self.branches) == 1
            return "apiose" if apiose and self._heteroatoms(*self.branches) else f"branched {name}"
        return "neuraminic acid" if name == _NEURAMINIC else name

    @cached_property
    def description(self) -> str:
        """For reasons, as in "beta-D-glucose in the pyranose form"."""
        labels = "".join(f"{label}-" for label in (self.anomer, self.series) if label)
        name = self.name if self.name == "glycerol" else _labelled(self.name, labels)
        return name if self.form == "open" else f"{name} in the {self.form} form"

    @cached_property
    def _first_centres(self) -> str:
        return "".join(self.sides.values())[:4]

    def _is_acid(self, locant: int) -> bool:
        return self.at(locant) in ("carboxy", "carboxylate", "ester", "amide")

    def _heteroatoms(self, carbon: int) -> list[int]:
        symbols = self.molecule.symbols
        return [n for n in self.molecule.neighbours[carbon] if symbols[n] not in ("C", "H")]

    @cached_property
    def _groups(self) -> tuple[tuple[str, int | None], ...]:
        return tuple(self._main_group(carbon) for carbon in self.carbons)

    def _main_group(self, carbon: int) -> tuple[str, int | None]:
        molecule, names = self.molecule, _group_names(self.molecule)
        found = sorted((names.get(atom, "other"), atom) for atom in self._heteroatoms(carbon))
        rest = [group for group in found if group[0] != "oxo"]
        if not rest:
            return found[0] if found else ("deoxy", None)
        name, atom = min(rest, key=lambda group: group[1] in self._skeleton.ring)
        if len(rest) < len(found):
            if name == "hydroxy":
                return "carboxylate" if molecule.atom(atom).GetFormalCharge() else "carboxy", atom
            return "amide" if molecule.symbols[atom] == "N" else "ester", atom
        if molecule.symbols[atom] != "O":
            return name, atom
        hydrate = len(rest) > 1 and name == "hydroxy" and carbon not in self._skeleton.ring[1:2]
        if hydrate and all(molecule.symbols[other] == "O" for _, other in rest):
            return "oxo", atom
        if atom in self._skeleton.ring:
            return "ring", atom
        bridging = sum(other in self.carbons for other in molecule.neighbours[atom]) == 2
        return "anhydro" if bridging and name == "ether" else name, atom


@perception
def sugars(molecule: Molecule) -> tuple[Sugar, ...]:
    """Every monosaccharide residue, free or bound, with alditols, sugar acids and lactones."""
    found = []
    for skeleton in skeletons(molecule):
        sugar = Sugar(molecule, skeleton)
        if not skeleton.ring:
            other_way = Sugar(molecule, skeleton._replace(carbons=skeleton.carbons[::-1]))
            sugar = min(sugar, other_way, key=_numbering_rank)
        found.append(sugar)
    return tuple(found)


def _numbering_rank(sugar: Sugar) -> tuple[object, ...]:
    """An open chain starts at an aldehyde, else an acid, else near a ketone. Then comes the name
    that is first in the alphabet, D before L, and the lowest locants. Glycerol is numbered sn.
    """
    first = sugar.at(1)
    return (
        first != "oxo",
        not sugar._is_acid(1),
        sugar.centre or sugar.size,
        first == "deoxy",
        sugar.configuration or "",
        sugar.series != ("L" if sugar.size == 3 else "D"),
        [(group == "hydroxy", group) for group, _ in sugar._groups],
        list(sugar.sides.values()),
    )


def _labelled(name: str, labels: str) -> str:
    """Put "beta-D-" where it belongs: after prefixes such as "2-deoxy"."""
    parts = re.fullmatch(r"(branched |)(\d.*(?:anhydro|deoxy|oxo|thio)|)-?(.*)", name)
    assert parts  # Every part of the expression is optional.
    if not labels:
        return name
    return f"{parts[1]}{parts[2]}{'-' if parts[2] else ''}{labels}{parts[3]}"


@perception
def _group_names(molecule: Molecule) -> dict[int, str]:
    return {
        match[0]: name
        for name, smarts in reversed(_GROUPS)
        for match in molecule.matches(smarts, unique=False)
    }
