"""Carboxylic acids, and the derivatives that keep their skeletons."""

from molkind.chem.groups import CARBOXY, CARBOXYLATE, carbon_framework
from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, number

__all__ = ["acid_frameworks", "carboxy_count_verdict"]

_CARBOXYLIC_ACYL = "[#6X3;$([#6][#6])](=[OX1])[#7,#8,#16,F,Cl,Br,I]"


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


@perception
def acid_frameworks(molecule: Molecule) -> tuple[frozenset[int], ...]:
    """The acyl carbons of each parent carboxylic acid: those that share a carbon framework.

    Acids, anions, esters, amides and halides count alike, so dimethyl succinate has one set of two.
    """
    left = set(molecule.anchors(_CARBOXYLIC_ACYL))
    found = []
    while left:
        found.append(carbon_framework(molecule, min(left)) & left)
        left -= found[-1]
    return tuple(found)
