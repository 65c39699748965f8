"""Carboxylic acids, and the derivatives that keep their skeletons."""

from molkind.chem.groups import CARBOXY, CARBOXYLATE, ORGANYL
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, number

__all__ = ["ACYCLIC_ESTER", "carboxy_count_verdict", "parent_acids"]

ACYCLIC_ESTER = f"[CX3;$(C[#6])](=[OX1])-!@[OX2]{ORGANYL}"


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
