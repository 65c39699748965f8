"""A member of the quinolines with an oxo group on a carbon of the skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_peri_fused_quinolone
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:23765",
    "quinolone",
    exact=True,
    scope="contains",
    within="quinolines",
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoline")
        .partly_aromatic()
        .where(
            lambda core: core.isolated or is_peri_fused_quinolone(core),
            "only within a larger ring system",
        )
        .bearing("oxo group", "[OX1;$(O=*)]", on="[#6]")
        .decide()
    )
