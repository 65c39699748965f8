"""Functional groups as SMARTS, and verdicts on their presence and number.

A pattern's first atom is the one to count: `len(molecule.anchors(KETONE))`.
"""

from collections.abc import Iterable
from functools import partial

from molkind.chem.groups.nearest import why_no_group
from molkind.chem.groups.units import own_matches, sugar_atoms
from molkind.chem.molecule import Match, Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, number, plural, with_article

__all__ = [
    "ACETAL",
    "ALCOHOL",
    "ALDEHYDE",
    "AROMATIC_HYDROXY",
    "CARBOACYL",
    "CARBOXAMIDE",
    "CARBOXY",
    "CARBOXYLATE",
    "CARBOXYLIC_ESTER",
    "ESTER",
    "ETHER",
    "HYDROXY",
    "KETONE",
    "OLEFIN",
    "ORGANYL",
    "O_ACYL_NITROGEN",
    "PHOSPHORIC_ESTER",
    "PLAIN_ETHER",
    "SULFIDE",
    "SULFURIC_ESTER",
    "THIOESTER",
    "THIOL",
    "carbon_framework",
    "count_verdict",
    "ether_oxygens",
    "foreign_atoms",
    "group_verdict",
    "longest_chain",
]

# A carbon that is not the centre of an acyl, imidoyl or cyano group.
ORGANYL = "[#6;!$([#6]=,#[O,S,N])]"

HYDROXY = f"[OX2H1]{ORGANYL}"
ALCOHOL = "[OX2H1][CX4]"
AROMATIC_HYDROXY = "[OX2H1]c"
ETHER = f"[OX2;!a]({ORGANYL}){ORGANYL}"
# Not the oxygen of an acetal, a hemiacetal or a glycosylamine.
PLAIN_ETHER = f"[OX2;!a;!$(O[CX4][#7,#8,#16])]({ORGANYL}){ORGANYL}"
_ACETAL_OXYGENS = ("[OX2;!R][CX4][O,S]", "O1[CX4]O~*~*1", "O1[CX4]O~*~*~*1")
ACETAL = "[CX4;!$(C([!#6;!#1])([!#6;!#1])[!#6;!#1])]([OX2][#6])[OX2][#6]"
ALDEHYDE = "[CX3;$([CH1][#6]),H2,$(C([#1])[#1,#6])]=[OX1]"
KETONE = "[#6X3;$([#6]([#6])[#6])]=[OX1]"
# R-CO- or H-CO-, so not the carbonyl group of a carbamate, carbonate or urea.
CARBOACYL = "[#6X3;$([#6][#6]),H1](=[OX1])"
CARBOXY = "[CX3](=[OX1])[OX2H1]"
CARBOXYLATE = "[CX3](=[OX1])[OX1-]"
CARBOXYLIC_ESTER = f"[#6X3](=[OX1])[#8X2]{ORGANYL}"
# The ester of an oxime or a hydroxylamine.
O_ACYL_NITROGEN = "[CX3](=[OX1])-!@[OX2][#7+0;$([#7]~[#6])]"
ESTER = f"[#8X2]({ORGANYL})[#6,#7,#15,#16,#33,#34;$(*=[OX1,SX1])]"
CARBOXAMIDE = "[#6X3;!$([#6]([!#6;!#1])([!#6;!#1])=O)](=[OX1])[#7X3]"
THIOESTER = f"[#6X3](=[OX1])[#16X2]{ORGANYL}"
THIOL = f"[SX2H1]{ORGANYL}"
SULFIDE = "[SX2]([#6;!$([#6]=[O,S]);!$(C#N)])[#6;!$([#6]=[O,S]);!$(C#N)]"
OLEFIN = "[#6]=[#6]"
PHOSPHORIC_ESTER = f"[PX4;!$(P[#6]);H0](=[OX1,SX1])[OX2]{ORGANYL}"
SULFURIC_ESTER = f"[SX4](=[OX1])(=[OX1])([OX2,OX1-])[OX2]{ORGANYL}"


def group_verdict(
    molecule: Molecule, noun: str, *patterns: str, where: str = "", own: bool = False
) -> Verdict:
    """Yes, "has two hydroxy groups on a ring", if any pattern matches.

    `noun` is singular, and `where` follows it. With `own`, a group whose first atom belongs to a
    sugar or a nucleobase does not count.
    """
    tail = f" {where}" if where else ""
    matches = _matches(molecule, patterns)
    if not matches:
        wanted = noun + tail
        return no(f"has no {wanted}", detail=partial(why_no_group, molecule, wanted, patterns))
    if own and not (matches := own_matches(molecule, *patterns)):
        unit = "sugar" if molecule.anchors(*patterns) & sugar_atoms(molecule) else "nucleobase"
        reason = f"has {with_article(noun)}{tail} only as part of a {unit}"
        return no(reason, molecule.find(*patterns))
    count = _count(matches)
    phrase = with_article(noun) if count == 1 else f"{number(count)} {plural(noun)}"
    return yes(f"has {phrase}{tail}", [atom for match in matches for atom in match])


def count_verdict(
    molecule: Molecule, wanted: int, noun: str, *patterns: str, or_more: bool = False
) -> Verdict:
    """Yes if a component has exactly `wanted` groups; else "has three carboxy groups, not two"."""
    parts = [_matches(molecule, patterns)]
    if not parts[0]:
        return no(f"has no {noun}", detail=partial(why_no_group, molecule, noun, patterns))
    if "." in molecule.smiles:
        parts = [[match for match in parts[0] if match[0] in part] for part in molecule.components]
    matches = max(parts, key=lambda part: (_count(part) == wanted, _count(part)))
    count = _count(matches)
    atoms = [atom for match in matches for atom in match]
    if count == wanted or (or_more and count > wanted):
        return yes(f"has {counted(count, noun)}", atoms)
    needed = number(wanted) + (" or more" if or_more else "")
    return no(f"has {counted(count, noun)}, not {needed}", atoms)


@perception
def ether_oxygens(molecule: Molecule) -> frozenset[int]:
    """The ether oxygens that no acetal, glycoside or sugar ring has taken.

    Outside sugars, the lone oxygen in the ring of a lactol or spiroketal counts, as in ChEBI.
    """
    oxygens = molecule.anchors(ETHER)
    if oxygens:
        oxygens -= molecule.anchors(*_ACETAL_OXYGENS)
    if in_rings := oxygens and oxygens & molecule.anchors("[OX2;r5,r6]"):
        oxygens -= in_rings & sugar_atoms(molecule)
    return oxygens


def foreign_atoms(molecule: Molecule, *patterns: str) -> frozenset[int]:
    """The heteroatoms outside all matches: none if it is a hydrocarbon but for these groups."""
    return molecule.find("[!#6;!#1]") - molecule.find(*patterns)


def carbon_framework(molecule: Molecule, atom: int) -> frozenset[int]:
    """The carbon atoms that carbon-carbon bonds alone join to this one, itself included."""
    return molecule.reach(atom, avoid=molecule.find("[!#6]"))


def longest_chain(molecule: Molecule, atoms: frozenset[int]) -> int:
    """How many atoms the longest path has, among connected atoms that form no ring."""
    end, length = min(atoms), 0
    # The atom farthest from any other is an end of a longest path.
    for _ in range(2):
        seen, layer, length = {end}, {end}, 0
        while layer:
            end, length = min(layer), length + 1
            layer = ({one for atom in layer for one in molecule.neighbours[atom]} & atoms) - seen
            seen |= layer
    return length


def _matches(molecule: Molecule, patterns: Iterable[str]) -> list[Match]:
    return [match for smarts in patterns for match in molecule.matches(smarts, unique=False)]


def _count(matches: list[Match]) -> int:
    if len(matches) < 2:
        return len(matches)
    return min(len({match[0] for match in matches}), len(set(map(frozenset, matches))))
