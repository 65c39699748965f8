"""A compound with an at least partly aromatic, unfused pyridobenzimidazole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:176507",
    "pyridobenzimidazole",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzimidazole")
        .fused_to(ring(molecule, "pyridine"), name="pyridobenzimidazole")
        .partly_aromatic()
        .unfused()
        .decide()
    )
