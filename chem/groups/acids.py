"""Carboxylic acids, and the derivatives that keep their skeletons."""

from typing import NamedTuple

from molkind.chem.groups.functional import CARBOXY, CARBOXYLATE, ORGANYL
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, number

__all__ = [
    "ACYCLIC_ESTER",
    "AmidatedAcid",
    "amidated_acids",
    "carboxy_count_verdict",
    "parent_acids",
]

ACYCLIC_ESTER = f"[CX3;$(C[#6])](=[OX1])-!@[OX2]{ORGANYL}"


class AmidatedAcid(NamedTuple):
    """An acid's acyl carbons: those of open-chain amides, of lactams and imides, and all others."""

    amides: frozenset[int]
    lactams: frozenset[int]
    others: frozenset[int]

    @property
    def carbons(self) -> frozenset[int]:
        """All of them: two for a dicarboxylic acid."""
        return self.amides | self.lactams | self.others


def carboxy_count_verdict(molecule: Molecule, wanted: int) -> Verdict:
    """Yes if there are exactly `wanted` carboxy groups, whether ionised or not."""
    acids, anions = (len(molecule.anchors(pattern)) for pattern in (CARBOXY, CARBOXYLATE))
    reason = f"has {counted(acids + anions, 'carboxy group' if acids else 'carboxylate group')}"
    if acids and anions:
        reason += f", {number(anions)} of them ionised"
    atoms = molecule.find(CARBOXY, CARBOXYLATE)
    if acids + anions != wanted:
        return no(f"{reason}, where the class has {number(wanted)}", atoms)
    return yes(reason, atoms)


def parent_acids(molecule: Molecule, derivative: str) -> tuple[frozenset[int], ...]:
    """The carboxy carbons of each acid that hydrolysis of one kind of derivative would give.

    `derivative` is ACYCLIC_ESTER, CARBOXAMIDE or a like pattern: C, =O, then the atom that leaves.
    Acids with no such group are left out. Dimethyl succinate has one set of two carbons.
    """
    matches = molecule.matches(derivative)
    leaving = {match[2] for match in matches}
    left = {match[0] for match in matches}
    carbons = molecule.anchors(CARBOXY, CARBOXYLATE) | left
    found = []
    while left:
        found.append(molecule.reach(min(left), avoid=leaving) & carbons)
        left -= found[-1]
    return tuple(found)


def amidated_acids(molecule: Molecule, *, one_skeleton: bool = False) -> tuple[AmidatedAcid, ...]:
    """The carboxylic acid behind each amide or lactam. Ureas and carbamates have none.

    An acid ends at the amide and ester links. With `one_skeleton` it ends at any heteroatom, but
    for one that joins two acetic acids, as in diglycolic acid.
    """
    amides = molecule.anchors("[CX3;$(C[#6]),H1](=[OX1])-!@[#7X3]")
    lactams = molecule.anchors("[CX3;$(C[#6])](=[OX1])@[#7X3]")
    others = molecule.anchors("[CX3;$(C[#6])](=[OX1])-!@[#8,#16]")
    if one_skeleton:
        borders = molecule.find("[!#6;!$([OX2,SX2;!R]([CX4]C=O)[CX4]C=O)]")
    else:
        borders = molecule.anchors("[#7,#8,#16]-[CX3;$(C[#6]),H1]=[OX1]")
    left = set(amides | lactams)
    found = []
    while left:
        unit = molecule.reach(min(left), avoid=borders)
        found.append(AmidatedAcid(amides & unit, lactams & unit, others & unit))
        left -= unit
    return tuple(found)
