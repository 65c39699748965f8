"""A compound with an unfused cyclohexane ring that has two double bonds and two hydroxy groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:23469",
    "cyclohexadienediol",
    exact=True,
    scope="contains",
    within=("cyclohexadiene", "diol"),
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]~[#6]~1.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "cyclohexane", "benzene")
        .unfused()
        .double_bonds(2)
        .bearing("hydroxy group", "[OX2H1]", count=2)
        .decide()
    )
