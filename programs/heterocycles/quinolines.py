"""Quinolines with no further ring. In a 2- or 4-quinolone, a ring may join N-1 to C-8."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.substituents import Substituent, bears
from molkind.chem.rings.traits import rings_fused_to


def is_lone_or_peri_fused(core: Core) -> bool:
    if core.isolated:
        return True
    further = rings_fused_to(core.molecule, frozenset(core.atoms))
    peri = len(further) == 1 and {core.at(1), core.at(8)} <= further[0].atoms
    return peri and benzene_rings(core) > 0 and bool(core.bears("[OX1]", 2, 4))


@series(exact=True, scope="contains", rows=[
    row("CHEBI:26513", "quinolines", within=("organonitrogen heterocyclic compound", "organic aromatic compound"), screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2"),
    row("CHEBI:23765", "quinolone", bears("oxo", on="[#6]"), within="quinolines"),
])  # fmt: skip
def classify(molecule: Molecule, *groups: Substituent) -> Verdict:
    found = (
        skeleton(molecule, "quinoline")
        .partly_aromatic()
        .where(is_lone_or_peri_fused, "only within a larger ring system")
    )
    return found.bearing_all(*groups).decide()
