"""Suggested by a phosphatidyl group on serine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:60971", "aminophospholipid", exact=False, scope="is", within="glycerophospholipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphoserine", charge=0)
