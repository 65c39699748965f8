"""Has an acidic hydroxy group on carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY, group_verdict


@program(
    "CHEBI:35605",
    "carbon oxoacid",
    exact=True,
    scope="contains",
    within=("oxoacid", "organooxygen compound"),
    screen=("C(=O)[OH]", "[OH]C#N"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "acidic hydroxy group| on carbon", CARBOXY, "[OX2H1]C#N")
