"""A compound with an unfused, unsaturated imidazole ring that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.families import ring


@program(
    "CHEBI:22512",
    "aminoimidazole",
    exact=True,
    scope="contains",
    within="imidazoles",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "imidazole")
        .unfused_but_for_macrocycles()
        .unsaturated()
        .bearing("amino group", AMINO)
        .decide()
    )
