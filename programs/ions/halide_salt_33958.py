"""A salt with a halide as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program("CHEBI:33958", "halide salt", exact=True, scope="assembly", within=("salt", "halide"))
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(
        molecule,
        "a halide",
        "[F,Cl,Br,I;D0]",
        "[F,Cl,Br,I][+0;!#5;!#6;!#7;!#8;!#14;!#15;!#16;!$(*=*)]",
    )
