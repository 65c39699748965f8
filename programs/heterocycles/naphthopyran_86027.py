"""A compound with an at least partly aromatic, unfused naphthopyran skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:86027",
    "naphthopyran",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyran")
        .fused_to(skeleton(molecule, "naphthalene"), name="naphthopyran")
        .partly_aromatic()
        .unfused()
        .decide()
    )
