"""A monocarboxylate whose carboxylate group stands on an unfused 3,4-dihydro-2H-pyrrole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26457",
    "1-pyrrolinecarboxylate",
    exact=True,
    scope="is",
    within="monocarboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    rings = ring(molecule, "1-pyrroline", "N1=C-C-C-C-1", drawn=True).unfused()
    return rings.bearing("carboxylate group", CARBOXYLATE).decide()
