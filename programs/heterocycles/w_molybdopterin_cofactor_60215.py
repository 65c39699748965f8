"""A molybdopterin whose dithiolene sulfurs bind a single tungsten atom."""

from molkind.chem import Molecule, Verdict, no, program, yes

CHELATE = "[W]1~[#16]~[#6]2~[#6](~[#16]~1)~[#6](COP)~[#8]~[#6](~[#7])~[#6]~2~[#7]"


@program(
    "CHEBI:60215",
    "W-molybdopterin cofactor",
    exact=True,
    scope="contains",
    within=("pyranopterin", "tungsten molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    polynuclear = molecule.anchors("[W]~[W,Mo]", "[W]~*~[W,Mo]")
    for match in molecule.matches(CHELATE):
        if match[0] not in polynuclear:
            return yes("has tungsten bound by the dithiolene of a molybdopterin", match)
    return no("has no mononuclear tungsten bound by the dithiolene of a molybdopterin")
