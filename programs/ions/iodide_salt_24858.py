"""A salt with iodide as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:24858",
    "iodide salt",
    exact=True,
    scope="assembly",
    within=("iodine molecular entity", "halide salt"),
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(
        molecule, "iodide", "[I;D0]", "[I][+0;!#5;!#6;!#7;!#8;!#14;!#15;!#16;!$(*=*)]"
    )
