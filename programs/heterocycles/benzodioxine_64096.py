"""A compound with a bicyclic system of a benzene ring and a dioxine ring, hydrogenated or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:64096",
    "benzodioxine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "oxacycle", "benzenoid aromatic compound"),
    screen=(
        "[#8]1~[#6]~[#6]~[#8]~c:c~1",
        "[#8]1~[#6]~[#8]~[#6]~c:c~1",
        "[#8]1~[#8]~[#6]~[#6]~c:c~1",
        "[#8]1~[#8]~[#6]~c:c~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "dioxine", 6, "O O")
        .fused_to(benzene(molecule), name="benzodioxine")
        .unfused()
        .decide()
    )
