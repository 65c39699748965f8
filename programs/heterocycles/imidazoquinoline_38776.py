"""A compound with an at least partly aromatic, unfused imidazoquinoline skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:38776",
    "imidazoquinoline",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazole")
        .fused_to(skeleton(molecule, "quinoline"), name="imidazoquinoline")
        .partly_aromatic()
        .unfused()
        .decide()
    )
