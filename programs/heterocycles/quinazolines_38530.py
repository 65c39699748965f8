"""A compound with a partly aromatic quinazoline skeleton, fused to further rings or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38530",
    "quinazolines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return skeleton(molecule, "quinazoline").partly_aromatic().decide()
