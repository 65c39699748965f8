"""Has a carbon-bromine bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import carbon_bond_verdict


@program(
    "CHEBI:37141",
    "organobromine compound",
    exact=True,
    scope="contains",
    within=("bromine molecular entity", "organohalogen compound"),
    screen="[#35]",
)
def classify(molecule: Molecule) -> Verdict:
    return carbon_bond_verdict(molecule, ["Br"], "bromine")
