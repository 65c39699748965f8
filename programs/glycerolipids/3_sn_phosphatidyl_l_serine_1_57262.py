"""Glycerol with acyl at sn-1, acyl at sn-2 and phospho-L-serine at sn-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:57262", "3-sn-phosphatidyl-L-serine(1-)", exact=True, scope="is", within="glycerolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phospho-L-serine", sn=True, charge=-1)
