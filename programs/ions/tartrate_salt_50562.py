"""A salt with tartrate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program("CHEBI:50562", "tartrate salt", exact=True, scope="assembly", within="organic salt")
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "tartrate", "[OD1]C(=O)[CH]([OH])[CH]([OH])C(=O)[OD1]")
