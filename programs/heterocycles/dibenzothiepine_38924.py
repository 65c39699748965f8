"""A compound with an unfused dibenzothiepine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, benzene


@program(
    "CHEBI:38924",
    "dibenzothiepine",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organic heterotricyclic compound"),
    screen="[#16]1~[#6]~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "thiepine", 7, "S")
        .fused_to(benzene(molecule), benzene(molecule), name="dibenzothiepine")
        .unfused()
        .decide()
    )
