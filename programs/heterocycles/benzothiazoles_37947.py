"""A compound with an unfused benzothiazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:37947",
    "benzothiazoles",
    exact=True,
    scope="contains",
    within=(
        "organosulfur heterocyclic compound",
        "organic heterobicyclic compound",
        "organonitrogen heterocyclic compound",
    ),
    screen=("[#16]1~[#6]~[#7]~[#6]~[#6]~1", "[#16]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiazole", 5, "N S")
        .fused_to(benzene(molecule), name="benzothiazole")
        .unfused()
        .decide()
    )
