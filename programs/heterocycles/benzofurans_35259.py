"""A compound with a benzofuran skeleton, which may be hydrogenated or have further rings fused on."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:35259",
    "benzofurans",
    exact=True,
    scope="contains",
    within=("oxacycle", "organic heteropolycyclic compound"),
    screen=(
        "[#8]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#8]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzofuran", "1-benzofuran", "2-benzofuran")
        .pick(
            lambda core: core.isolated or benzene_rings(core),
            "it is fused further and has no benzene ring",
        )
        .decide()
    )
