"""A salt with nitrate as an anion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.salts import anion_verdict


@program("CHEBI:51082", "nitrate salt", exact=True, scope="assembly", within="salt")
def classify(molecule: Molecule) -> Verdict:
    return anion_verdict(molecule, "nitrate", "N(=O)([OD1])[OD1]")
