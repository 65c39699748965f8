"""A compound with a partly aromatic quinoline skeleton, unfused or a quinolone bridged from N-1 to
C-8.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_peri_fused_quinolone
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26513",
    "quinolines",
    exact=True,
    scope="contains",
    within=("organonitrogen heterocyclic compound", "organic aromatic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .partly_aromatic()
        .where(
            lambda core: core.isolated or is_peri_fused_quinolone(core),
            "only within a larger ring system",
        )
        .decide()
    )
