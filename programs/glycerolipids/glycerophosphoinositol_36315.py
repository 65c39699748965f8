"""Glycerol with any group at C-1, any group at C-2 and phosphoinositol-based at C-3, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:36315", "glycerophosphoinositol", exact=True, scope="is", within="glycerophospholipid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any", "phosphoinositol-based", charge=0)
