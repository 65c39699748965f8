"""A compound with an at least partly aromatic, unfused dibenzothiophene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23684",
    "dibenzothiophenes",
    exact=True,
    scope="contains",
    within=("organosulfur heterocyclic compound", "organic heterotricyclic compound"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#16]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzothiophene", "C1CCCC2SC3CCCCC3C12")
        .partly_aromatic()
        .unfused()
        .decide()
    )
