"""A sulfate with a metal as a cation."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.elements import METALS, element_verdict


@program(
    "CHEBI:51336", "metal sulfate", exact=True, scope="assembly", within="inorganic sulfate salt"
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, METALS, "metal")
