"""Glycerol with acyl at C-1, acyl at C-2 and phosphate at C-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:57739", "phosphatidate(2-)", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphate", charge=-2)
