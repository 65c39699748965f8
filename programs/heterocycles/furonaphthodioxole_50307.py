"""A compound whose four-ring system is a naphthalene fused to a furan ring and a dioxole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:50307",
    "furonaphthodioxole",
    exact=True,
    scope="contains",
    within=("organic heterotetracyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#8]~[#6;!x2]~[#6;!x2]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene")
        .fused_to(
            ring(molecule, "furan"),
            ring(molecule, "1,3-dioxole", "O1COCC1"),
            name="furonaphthodioxole",
        )
        .partly_aromatic()
        .unfused()
        .decide()
    )
