"""A purine with an oxo group, or a tautomer of uric acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25810",
    "oxopurine",
    exact=True,
    scope="contains",
    within="purines",
    screen="[#7]1~[#6]~[#7]~[#6]2~[#6](~[#6]~1)~[#7]~[#6]~[#7]~2",
)
def classify(molecule: Molecule) -> Verdict:
    purines = (
        skeleton(molecule, "purine").unsaturated().pick(is_free, "only within a larger ring system")
    )
    return (
        purines.bearing("hydroxy group", "[OX2H1]", at=(2, 6, 8)).decide()
        or purines.bearing("oxo group", "[OX1;$(O=*)]").decide()
    )
