"""A purine with a sulfanyl, thioxo or sulfide sulfur on a carbon of its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:35666",
    "thiopurine",
    exact=True,
    scope="contains",
    within="purines",
    screen="[#6;R]~[#16]",
)
def classify(molecule: Molecule) -> Verdict:
    found = skeleton(molecule, "purine").unsaturated().pick(is_free, "only within a larger system")
    return found.bearing("thio group", "[SX1,SX2]", on="[#6X3]").decide()
