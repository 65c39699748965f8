"""A salt with sulfate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program("CHEBI:35175", "sulfate salt", exact=True, scope="assembly", within=("salt", "sulfates"))
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "sulfate", "S(=O)(=O)([OD1])[OD1]")
