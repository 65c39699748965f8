"""Sphingolipids: the sphingoid base, its N-acyl group and its head group."""

from dataclasses import dataclass
from functools import cached_property

from molkind.chem.lipids.chains import Chain, chain_from
from molkind.chem.lipids.fatty import has_composition
from molkind.chem.lipids.head_groups import Group, Head, Wanted, charge_fault, in_words
from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import listed, with_article

__all__ = ["Sphingoid", "ceramide_acyls", "sphingoid_with", "sphingoids"]

# Nitrogen, C-2, C-3, its oxygen, and C-4. C-1 is looked for apart, as a few bases lack it.
_CORE = "[N;!R;X3,X4][CX4;!R][C;!R;X4H1,X3](~[OX2,OX1])[C;!R]"
_CORE_OF_CYCLIC_PHOSPHATE = "N[CH1]1[CH1]([C;!R])OPO[CH2]1"
_TRIVIAL_NAMES = {
    "sphingosine": "d18:1(4E)",
    "sphinganine": "d18:0",
    "phytosphingosine": "t18:0",
}


@dataclass(frozen=True)
class Sphingoid:
    """A long 2-amino-3-hydroxy (or 3-oxo) chain. `head` is on C-1, and None if no O is there.

    `acyl` is on the nitrogen. `base` starts at C-1, or at C-2 if it lacks the first carbon.
    """

    base: Chain
    nitrogen: int
    acyl: Chain | None
    head: Group | None

    @cached_property
    def oxygens(self) -> tuple[int, ...]:
        """The positions of the base's hydroxy groups, free or substituted."""
        symbols = self.base.molecule.symbols
        return tuple(
            position
            for position, kind, atom in self.base.substituents
            if symbols[atom] == "O" and kind not in ("oxo", "carboxy")
        )

    @cached_property
    def modified(self) -> bool:
        """Whether a hydroxy group past C-1 is substituted, or the amide nitrogen is alkylated."""
        molecule = self.base.molecule
        if self.acyl is not None and len(molecule.neighbours[self.nitrogen]) > 2:
            return True
        capped = molecule.anchors("[OX2H0;!R]")
        return any(position != 1 and atom in capped for position, _, atom in self.base.substituents)

    @cached_property
    def natural(self) -> bool:
        """Whether it is drawn D-erythro at C-2 and C-3, and D-ribo if C-4 has a hydroxy group."""
        centres = [2, *(position for position in self.oxygens if position in (3, 4))]
        return all(self.base.side(position) == "D" for position in centres)

    @cached_property
    def name(self) -> str:
        """The base, as in "d18:1(4E)", "t18:0", "m18:0", "15-methyl-d17:1(4E)" or "3-oxo-m18:0"."""
        base = self.base
        prefixes = [
            f"{branch.position}-{'methyl' if branch.carbons == 1 else 'alkyl'}-"
            for branch in base.branches
        ]
        prefixes += [
            f"{position}-{'substituted' if kind == 'other' else kind}-"
            for position, kind, atom in base.substituents
            if atom != self.nitrogen and (kind == "oxo" or base.molecule.symbols[atom] != "O")
        ]
        # The letters stand for hydroxy groups at C-1 and C-3, and at C-4 too.
        letter = {(3,): "m", (1,): "m", (1, 3): "d", (1, 3, 4): "t"}.get(self.oxygens)
        if letter is None:
            prefixes.append(f"{','.join(map(str, self.oxygens))}-hydroxy-")
        if base.cyclic or base.triple_bonds:
            prefixes.append("modified ")
        return f"{''.join(prefixes)}{letter or ''}{base.description.partition(' ')[0]}"

    @cached_property
    def description(self) -> str:
        """For reasons: the base, the N-acyl group and the head."""
        parts = [with_article(f"{self.name} sphingoid base")]
        if self.acyl is not None:
            parts.append(f"an N-acyl {self.acyl.description}")
        if self.head is not None and self.head.kind != "H":
            parts.append(f"{self.head.name} at C-1")
        return listed(parts)

    @cached_property
    def atoms(self) -> frozenset[int]:
        """The base, with its nitrogen, its N-acyl chain and its head."""
        atoms = self.base.skeleton | {found.atom for found in self.base.substituents}
        return atoms.union(
            self.acyl.skeleton if self.acyl else (), self.head.atoms if self.head else ()
        )


@perception
def sphingoids(molecule: Molecule) -> tuple[Sphingoid, ...]:
    """Each sphingoid base: twelve carbons long or more, or eight in a ceramide."""
    cores = {match[:3] for match in molecule.matches(_CORE, unique=False)}
    cores.update(match[:3] for match in molecule.matches(_CORE_OF_CYCLIC_PHOSPHATE, unique=False))
    found = (_sphingoid(molecule, *core) for core in cores)
    return tuple(sorted(filter(None, found), key=lambda unit: unit.description))


def ceramide_acyls(molecule: Molecule) -> tuple[Chain, ...]:
    """The N-acyl group of each sphingoid base that has one."""
    return tuple(unit.acyl for unit in sphingoids(molecule) if unit.acyl is not None)


def sphingoid_with(
    molecule: Molecule,
    *,
    base: str | None = None,
    acyl: str | None = None,
    head: Wanted | None = None,
    natural: bool = False,
    charge: int | str | None = None,
) -> Verdict:
    """Whether a sphingoid has all the parts that are stated.

    `base`: a `Sphingoid.name`, or sphingosine, sphinganine or phytosphingosine, which are natural;
    "d18:1" may be branched, with its C=C anywhere, and "n-d20:0" is straight.
    `acyl`: "H", "acyl", or a chain as for `has_composition`. `head`: see `Group.fits`.
    `charge`: see `charge_fault`. A stated base or whole head rules out a `modified` base.
    """
    fault = "has no sphingoid base (a long 2-amino-3-hydroxy chain)"
    for unit in sphingoids(molecule):
        if base is not None and not _is_base(unit, base):
            fault = f"has {unit.description}; the class has the base {in_words(base)}"
        elif acyl is not None and not _is_acyl(unit, acyl):
            wanted = {"H": "no", "acyl": "an"}.get(acyl) or with_article(in_words(acyl))
            fault = f"has {unit.description}; the class has {wanted} N-acyl group"
        elif head is not None and not (unit.head and unit.head.fits(head)):
            fault = f"has {unit.description}; the class has {in_words(head)} at C-1"
        elif unit.modified and (base or (head and _is_whole(head))):
            fault = "has a further substituent on a hydroxy group or the nitrogen of its base"
        elif (natural or base in _TRIVIAL_NAMES) and not unit.natural:
            fault = "is not drawn with the natural (D-erythro or D-ribo) configuration of its base"
        elif wrong_charge := charge_fault(molecule, charge):
            fault = wrong_charge
        else:
            return yes(f"has {unit.description}", unit.atoms)
    return no(fault)


def _sphingoid(molecule: Molecule, nitrogen: int, second: int, third: int) -> Sphingoid | None:
    base = _base(molecule, second, (nitrogen, third))
    if base is None or third not in base.atoms[1:3]:
        return None
    carbonyls = molecule.anchors("[CX3;!R](=O)[#6]").intersection(molecule.neighbours[nitrogen])
    acyls = [chain_from(molecule, carbon, nitrogen) for carbon in carbonyls]
    acyl = max(acyls, key=lambda chain: (chain.carbons, chain.description), default=None)
    oxygens = [atom for atom in molecule.neighbours[base.start] if molecule.symbols[atom] == "O"]
    # Synthetic ceramides may have a short base, or one that ends in a benzene ring.
    analogue = acyl is not None and acyl.length >= 8 and bool(oxygens)
    rings = molecule.anchors("[CR;!r3]" if analogue else "[#6R;!r3]")
    if not rings.isdisjoint(base.atoms[:18]) or base.length < (8 if analogue else 12):
        return None
    # Polyketides with a sphingoid-like end carry more.
    if len(base.branches) > 2 or len(base.substituents) > (3 if base.start == second else 7):
        return None
    if base.has(3, "C=O") and not (oxygens or base.has(1, "[CH3]")):
        return None
    head = Group(molecule, oxygens[0], base.skeleton) if oxygens else None
    return Sphingoid(base, nitrogen, acyl, head)


def _base(molecule: Molecule, second: int, known: tuple[int, int]) -> Chain | None:
    """The chain from C-1, which is a CH3 or CH2X group, or the link of a C-glycoside."""
    rest = set(molecule.neighbours[second]) - set(known)
    if not rest:
        return chain_from(molecule, second)
    # Myriocin has a carboxy group on C-2.
    rest -= molecule.anchors("C(=O)[OX2H1,OX1-]")
    if len(rest) != 1:
        return None
    (first,) = rest
    if first in molecule.anchors("[CH3]", "[CH2][!#6]"):
        return chain_from(molecule, first)
    if first in molecule.anchors("[C;!R;D2;$(*[C;R][O;R]),$(*~[C;!R][C;R][O;R])]"):
        (link,) = set(molecule.neighbours[first]) - {second}
        return chain_from(molecule, first, link)
    return None


def _is_base(unit: Sphingoid, wanted: str) -> bool:
    if wanted[0] in "mdt" and wanted[1].isdigit() and "(" not in wanted:
        hydroxys = "mdt".index(wanted[0]) + 1
        groups = len(unit.base.substituents) - 1
        return unit.base.shorthand == wanted[1:] and len(unit.oxygens) == groups == hydroxys
    return unit.name == _TRIVIAL_NAMES.get(wanted, wanted.removeprefix("n-"))


def _is_whole(head: Wanted) -> bool:
    if isinstance(head, Head):
        return head.whole
    return isinstance(head, str) or all(map(_is_whole, head))


def _is_acyl(unit: Sphingoid, wanted: str) -> bool:
    if unit.acyl is None or wanted == "H":
        return unit.acyl is None and wanted == "H"
    return wanted == "acyl" or has_composition(unit.acyl, wanted)
