"""A salt with chloride as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:23114",
    "chloride salt",
    exact=True,
    scope="assembly",
    within=("halide salt", "chlorine molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(
        molecule, "chloride", "[Cl;D0]", "[Cl][+0;!#5;!#6;!#7;!#8;!#14;!#15;!#16;!$(*=*)]"
    )
