"""A salt with an alkaline earth metal as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import cation_verdict


@program(
    "CHEBI:36364",
    "alkaline earth salt",
    exact=True,
    scope="assembly",
    within=("salt", "alkaline earth molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return cation_verdict(molecule, "an alkaline earth metal", "[Be,Mg,Ca,Sr,Ba,Ra]")
