"""A compound with an unfused, unsaturated diazole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:23677",
    "diazole",
    exact=True,
    scope="contains",
    within="azole",
    screen=("[#7]1~[#6]~[#7]~[#6]~[#6]~1", "[#7]1~[#7]~[#6]~[#6]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "diazole", 5, "N N").unfused_but_for_macrocycles().unsaturated().decide()
    )
