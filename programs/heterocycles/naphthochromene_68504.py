"""A four-ring system of a naphthalene ortho-fused to a chromene, at any level of hydrogenation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:68504",
    "naphthochromene",
    exact=True,
    scope="contains",
    within=("organic heterotetracyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .fused_to(skeleton(molecule, "naphthalene"), name="naphthochromene")
        .unfused()
        .decide()
    )
