"""A salt with a phosphate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program(
    "CHEBI:37853", "phosphate salt", exact=True, scope="assembly", within=("salt", "phosphate")
)
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "a phosphate", "P(=O)([OD1])([OD1])[O;!$(O[#6])]")
