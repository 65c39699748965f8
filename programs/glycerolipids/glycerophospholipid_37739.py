"""A glycerolipid with a phosphate ester on a terminal carbon of glycerol, and no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:37739", "glycerophospholipid", exact=True, scope="is", within="glycerolipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "any", "any|oxo", "phosphate-based", charge=0)
