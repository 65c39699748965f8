"""A purine that bears an amino group, substituted or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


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
        skeleton(molecule, "purine")
        .unsaturated()
        .where(is_free, "only within a larger ring system")
        .bearing("amino group", "[NX3+0;!$(N~[#7])]", on="[#6]")
        .decide()
    )
