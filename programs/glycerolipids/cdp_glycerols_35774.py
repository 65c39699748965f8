"""Glycerol with any group at C-1, any group at C-2 and cytidine diphosphate at C-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:35774", "CDP-glycerols", exact=True, scope="is", within="glycerophospholipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", "cytidine diphosphate", charge=0)
