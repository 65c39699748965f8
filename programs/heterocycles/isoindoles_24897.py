"""A compound with an isoindole skeleton at any level of hydrogenation, fused further or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24897",
    "isoindoles",
    exact=True,
    scope="contains",
    within="benzopyrrole",
    screen="[#6]1~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "isoindole")
        .pick(
            lambda core: benzene_rings(core) or not core.has_atom("[#7]1~[#6]~[#6]~c2ccccc2~1", 2),
            "its nitrogen is that of an indole",
        )
        .decide()
    )
