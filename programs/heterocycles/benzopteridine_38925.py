"""A compound with an at least partly aromatic benzo[g]pteridine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38925",
    "benzopteridine",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzo[g]pteridine", "N1CNCC2NC3CCCCC3NC12").partly_aromatic().decide()
    )
