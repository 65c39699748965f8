"""A magnesium salt whose anion is organic."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:190299",
    "organic magnesium salt",
    exact=True,
    scope="assembly",
    within=("magnesium salt", "organic salt"),
)
def classify(molecule: Molecule) -> Verdict:
    # Magnesium sulfate and carbonate have no C-H bond and are no organic salts.
    return anion_verdict(molecule, "an organic acid", "[#6;!H0,X4,a]", "[#6]~[#6,#15]")
