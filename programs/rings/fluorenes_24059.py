"""A compound with an unfused fluorene skeleton that keeps a benzene ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24059",
    "fluorenes",
    exact=True,
    scope="contains",
    within="carbotricyclic compound",
    screen="c1cccc2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~c12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "fluorene")
        .where(benzene_rings, "it has no benzene ring")
        .unfused()
        .decide()
    )
