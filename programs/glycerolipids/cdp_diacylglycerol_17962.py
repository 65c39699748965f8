"""Glycerol with acyl at C-1, acyl at C-2 and cytidine diphosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:17962", "CDP-diacylglycerol", exact=True, scope="is", within="CDP-glycerols")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "cytidine diphosphate", charge=0)
