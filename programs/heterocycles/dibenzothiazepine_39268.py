"""A compound with an unfused dibenzothiazepine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:39268",
    "dibenzothiazepine",
    exact=True,
    scope="contains",
    within=(
        "organosulfur heterocyclic compound",
        "organic heterotricyclic compound",
        "organonitrogen heterocyclic compound",
    ),
    screen=(
        "[#16]1~[#6]~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#16]1~[#6]~[#7]~[#6]~[#6]~[#6]~[#6]~1",
        "[#16]1~[#7]~[#6]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiazepine", 7, "N S")
        .fused_to(benzene(molecule), benzene(molecule), name="dibenzothiazepine")
        .unfused()
        .decide()
    )
