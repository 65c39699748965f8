"""A compound with an unfused, unsaturated six-membered ring of four carbons and two nitrogens, or
its pyrimidinedione form.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import any_ring, ring


@program(
    "CHEBI:38313",
    "diazines",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=(
        "[#7]1~[#6]~[#6]~[#7]~[#6]~[#6]~1",
        "[#7]1~[#6]~[#7]~[#6]~[#6]~[#6]~1",
        "[#7]1~[#7]~[#6]~[#6]~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if (
        dione := ring(molecule, "pyrimidine")
        .unfused()
        .bearing("oxo group", "[OX1;$(O=*)]", count=2, or_more=True)
        .decide()
    ):
        return dione
    return (
        any_ring(molecule, "diazine", 6, "N", "N")
        .pick(is_free, "only within a larger ring system")
        .unsaturated()
        .decide()
    )
