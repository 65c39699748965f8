"""A compound with an isochromene skeleton at any level of hydrogenation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings, is_ortho_fused
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38444",
    "2-benzopyran",
    exact=True,
    scope="contains",
    within="benzopyran",
    screen="[#6]1~[#8]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "2-benzopyran", "isochromene")
        .where(
            lambda core: (
                benzene_rings(core)
                or core.isolated
                or (
                    is_ortho_fused(core)
                    and not core.saturated
                    and not core.has_atom("[#8]c1ccccc1", 2)
                )
            ),
            "it has no benzene ring and is fused further",
        )
        .decide()
    )
