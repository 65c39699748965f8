"""A purine with an amino group at position 6 and no hydrogenated carbon in its rings."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:20706",
    "6-aminopurines",
    exact=True,
    scope="contains",
    within="aminopurine",
    screen="[#7]1~[#6]~[#7]~[#6]2~[#6](~[#6]~1-[NX3])~[#7]~[#6]~[#7]~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "purine")
        .where(is_free, "only within a larger ring system")
        .bearing("amino group", "[NX3+0;!$(N~[#7])]", at=6)
        .where(lambda core: molecule.find("[CX4;!H0]").isdisjoint(core.atoms), "it is hydrogenated")
        .decide()
    )
