"""A glycoside with an alpha-L-fucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.sugars.verdicts import glycoside_verdict


@program("CHEBI:28349", "alpha-L-fucoside", exact=True, scope="contains", within="fucoside")
def classify(molecule: Molecule) -> Verdict:
    return glycoside_verdict(molecule, "fucose", "L", "alpha")
