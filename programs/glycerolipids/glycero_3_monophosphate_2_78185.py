"""Glycerol with radyl and H or radyl in either order, and phosphate at C-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:78185", "glycero-3-monophosphate(2-)", exact=True, scope="is", within="glycerolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "radyl", "H|radyl", "phosphate", unordered=2, charge=-2)
