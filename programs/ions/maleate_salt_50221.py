"""A salt with maleate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program("CHEBI:50221", "maleate salt", exact=True, scope="assembly", within="organic salt")
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "maleate", "[OD1]C(=O)/[CH]=[CH]\\C(=O)[OD1]")
