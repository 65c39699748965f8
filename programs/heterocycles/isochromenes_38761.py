"""A compound with an unsaturated isochromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38761",
    "isochromenes",
    exact=True,
    scope="contains",
    within="2-benzopyran",
    screen="[#6]1~[#8]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "isochromene")
        .unsaturated()
        .pick(
            lambda core: benzene_rings(core) or not core.has_atom("[#8]c1ccccc1", 2),
            "its benzene ring lies next to the oxygen, as in a chromene",
        )
        .decide()
    )
