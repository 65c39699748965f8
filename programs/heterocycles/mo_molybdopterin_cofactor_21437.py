"""A molybdopterin whose ene-dithiolate binds a single molybdenum atom."""

from molkind.chem import Molecule, Verdict, no, program, yes

CHELATE = "[Mo]1~[#16]~[#6X3]2~[#6X3](~[#16]~1)~[#6](COP)~[#8]~[#6](~[#7])~[#6]~2~[#7]"


@program(
    "CHEBI:21437",
    "Mo-molybdopterin cofactor",
    exact=True,
    scope="contains",
    within=("pyranopterin", "molybdenum molecular entity", "organic phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    polynuclear = molecule.anchors("[Mo]~[W,Mo]", "[Mo]~*~[W,Mo]")
    for match in molecule.matches(CHELATE):
        if match[0] not in polynuclear:
            return yes("has molybdenum bound by the dithiolene of a molybdopterin", match)
    return no("has no mononuclear molybdenum bound by the dithiolene of a molybdopterin")
