"""A compound with an unsaturated, unfused purine skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26401",
    "purines",
    exact=True,
    scope="contains",
    within="imidazopyrimidine",
    screen="[#7]1~[#6]~[#7]~[#6]2~[#6](~[#6]~1)~[#7]~[#6]~[#7]~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "purine")
        .unsaturated()
        .where(is_free, "only within a larger ring system")
        .decide()
    )
