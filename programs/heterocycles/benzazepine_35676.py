"""A compound in which a benzene ring is fused to an azepine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:35676",
    "benzazepine",
    exact=True,
    scope="contains",
    within=("organonitrogen heterocyclic compound", "benzenoid aromatic compound"),
    screen=(
        "[#7]1~[#6]~[#6]~[#6]~[#6]~c2ccccc12",
        "[#6]1~[#7]~[#6]~[#6]~[#6]~c2ccccc12",
        "[#6]1~[#6]~[#7]~[#6]~[#6]~c2ccccc12",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "azepine", 7, "N")
        .fused_to(benzene(molecule), name="benzazepine")
        .decide()
    )
