"""A compound with an imidazopyrimidine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:35875",
    "imidazopyrimidine",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .fused_to(ring(molecule, "imidazole"), name="imidazopyrimidine")
        .decide()
    )
