"""A compound with an at least partly aromatic, unfused triazolobenzodiazepine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring, skeleton


@program(
    "CHEBI:35501",
    "triazolobenzodiazepine",
    exact=True,
    scope="contains",
    within=("benzodiazepine", "organic heterotricyclic compound"),
    screen=(
        "[#7]1~[#6]~[#6]~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#7]1~[#6]~[#6]~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#7]~[#7]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule, "benzodiazepine", "N1CCNCC2CCCCC12", "N1CCCNC2CCCCC12", "C1NNCCC2CCCCC12"
        )
        .fused_to(any_ring(molecule, "triazole", 5, "N N N"), name="triazolobenzodiazepine")
        .partly_aromatic()
        .unfused()
        .decide()
    )
