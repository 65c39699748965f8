"""A compound with an at least partly aromatic dibenzo[a,g]quinolizine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38512",
    "dibenzoquinolizine",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#7]3~[#6]~[#6]4~[#6]~[#6]~[#6]~[#6]~[#6]~4~[#6]~[#6]~3~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "dibenzo[a,g]quinolizine", "C1CCCC2CCN3CC4CCCCC4CC3C12")
        .partly_aromatic()
        .decide()
    )
