"""A compound with an indole skeleton, which may be partly hydrogenated or have further rings fused
on.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24828",
    "indoles",
    exact=True,
    scope="contains",
    within="benzopyrrole",
    screen="[#7]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "indole")
        .unsaturated()
        .pick(
            lambda core: core.isolated or benzene_rings(core),
            "it is fused further and has no benzene ring",
        )
        .decide()
    )
