"""A compound with an unfused cyclohexane ring that has two double bonds and a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import ring


@program(
    "CHEBI:23468",
    "cyclohexadienecarboxylic acid",
    exact=True,
    scope="contains",
    within="monocarboxylic acid",
    screen=("C1=CC=C~C~C1", "C1=CCC=CC1", "C1=C=C~C~C~C1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "cyclohexane", "benzene")
        .unfused()
        .double_bonds(2)
        .bearing("carboxy group", CARBOXY)
        .decide()
    )
