"""The sodium salt of an organic acid; not a cyanide, carbonate or the like."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:38700",
    "organic sodium salt",
    exact=True,
    scope="assembly",
    within=("sodium salt", "organic salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "an organic acid", "[#6;!H0,X4,a]", "[#6]~[#6,#15]")
