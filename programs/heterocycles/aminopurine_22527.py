"""A compound with an unsaturated, unfused purine skeleton that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.families import skeleton
from molkind.chem.nitrogen import AMINO


@program(
    "CHEBI:22527",
    "aminopurine",
    exact=True,
    scope="contains",
    within="purines",
    screen="[#7]1~[#6]~[#7]~[#6]2~[#6](~[#6]~1)~[#7]~[#6]~[#7]~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "purine").unsaturated().unfused().bearing("amino group", AMINO).decide()
    )
