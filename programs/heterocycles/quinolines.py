"""Quinolines with no further ring, but for one that only ties a group on N-1 back to C-8.

That ring leaves the quinoline the parent while its nitrogen ring is aromatic or an oxo form. With
that ring simply saturated, the three rings are a skeleton of their own, as julolidine is.
"""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.substituents import Substituent, bears
from molkind.chem.rings.traits import rings_fused_to


def is_the_parent(core: Core) -> bool:
    further = rings_fused_to(core.molecule, frozenset(core.atoms))
    tied = len(further) == 1 and {core.at(1), core.at(8)} <= further[0].atoms
    kept = benzene_rings(core) > 0 and (core.aromatic or bool(core.bears("[OX1;$(O=*)]", 2, 3, 4)))
    return core.isolated or (tied and kept)


@series(exact=True, scope="contains", rows=[
    row("CHEBI:26513", "quinolines", within=("organonitrogen heterocyclic compound", "organic aromatic compound"), screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2"),
    row("CHEBI:23765", "quinolone", bears("oxo", on="[#6]"), within="quinolines"),
])  # fmt: skip
def classify(molecule: Molecule, *groups: Substituent) -> Verdict:
    found = skeleton(molecule, "quinoline").partly_aromatic()
    return (
        found.pick(is_the_parent, "only within a larger ring system").bearing_all(*groups).decide()
    )
