"""A thiazine ring fused to a benzene ring, unless it is the middle ring of a phenothiazine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring

# A 1,4-thiazine with a ring on each side, so aza analogues of phenothiazine too.
MIDDLE_RING = "[#16]1~[x{3-}]~[x{3-}]~[#7]~[x{3-}]~[x{3-}]~1"
BENZO = "[#6X3]1~[#6X3]~[#6X3]~[#6X3]~[#6X3]~[#6X3]~1"


@program(
    "CHEBI:46899",
    "benzothiazine",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organonitrogen heterocyclic compound"),
    screen=("[#16]@[#7]", "[#16]@*@[#7]", "[#16]@*@*@[#7]"),
)
def classify(molecule: Molecule) -> Verdict:
    found = any_ring(molecule, "thiazine", 6, "N", "S").fused_to(
        ring(molecule, "benzene", BENZO, drawn=True), name="benzothiazine"
    )
    return found.pick(
        lambda core: molecule.anchors(MIDDLE_RING).isdisjoint(core.atoms),
        "only as part of a phenothiazine",
    ).decide()
