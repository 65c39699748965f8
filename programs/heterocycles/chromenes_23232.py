"""A 1-benzopyran whose pyran ring is unsaturated or bears an oxo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23232",
    "chromenes",
    exact=True,
    scope="contains",
    within="1-benzopyran",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule,
            "chromene",
            "[#8]1~[#6X3]~[#6]~[#6]~c2ccccc12",
            "[#8]1~[#6]~[#6X3]~[#6]~c2ccccc12",
            "[#8]1~[#6]~[#6]~[#6X3]~c2ccccc12",
            "[#8]1~[#6]=,:[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]=,:2~1",
            "[#8]1~[#6]~[#6]=,:[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]=,:2~1",
            drawn=True,
        )
        .where(
            lambda core: (
                benzene_rings(core) or not core.has_atom("[#8]1~[#6]~c2ccccc2~[#6]~[#6]~1", 1)
            ),
            "only as the hydrogenated side of an isochromene",
        )
        .decide()
    )
