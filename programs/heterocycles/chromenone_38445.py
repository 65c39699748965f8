"""A compound with an oxo group on a partly aromatic chromene skeleton that is not a chromanone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38445",
    "chromenone",
    exact=True,
    scope="contains",
    within="chromenes",
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .partly_aromatic()
        .bearing("oxo group", "[OX1;$(O=*)]")
        .pick(
            lambda core: core.unsaturated_atoms & {core.at(2), core.at(3), core.at(4)},
            "it is a chromanone",
        )
        .pick(
            lambda core: (
                benzene_rings(core) or not core.has_atom("[#8]1~[#6]~c2ccccc2~[#6]~[#6]~1", 1)
            ),
            "only as the hydrogenated side of an isochromene",
        )
        .decide()
    )
