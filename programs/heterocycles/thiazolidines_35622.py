"""A compound with an unfused, saturated thiazolidine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:35622",
    "thiazolidines",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organonitrogen heterocyclic compound"),
    screen=("[#16]1~[#6]~[#7]~[#6]~[#6]~1", "[#16]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiazolidine", 5, "N S")
        .where(is_free, "only within a larger ring system")
        .saturated()
        .decide()
    )
