"""A compound with an at least partly aromatic, unfused acridine skeleton that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51803",
    "aminoacridines",
    exact=True,
    scope="contains",
    within="acridines",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#7]~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "acridine")
        .partly_aromatic()
        .unfused()
        .bearing("amino group", AMINO)
        .decide()
    )
