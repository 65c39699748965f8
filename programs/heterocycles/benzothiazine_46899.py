"""A compound in which a thiazine ring is fused to a benzene ring, or to its quinoid form."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:46899",
    "benzothiazine",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organonitrogen heterocyclic compound"),
    screen=("[#16;R]~[#7;R]", "[#16;R]~[#6;R]~[#7;R]", "[#16]1~[#6]~[#6]~[#7]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    carbocycles = ring(
        molecule, "benzene", "[#6X3]1~[#6X3]~[#6X3]~[#6X3]~[#6X3]~[#6X3]~1", drawn=True
    )
    return (
        any_ring(molecule, "thiazine", 6, "N S")
        .fused_to(carbocycles, name="benzothiazine")
        .decide()
    )
