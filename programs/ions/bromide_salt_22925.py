"""A salt with bromide as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:22925",
    "bromide salt",
    exact=True,
    scope="assembly",
    within=("bromine molecular entity", "halide salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(
        molecule, "bromide", "[Br;D0]", "[Br][+0;!#5;!#6;!#7;!#8;!#14;!#15;!#16;!$(*=*)]"
    )
