"""Glycerol with acyl at sn-1, acyl at sn-2 and phospho-L-serine at sn-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:11750",
    "3-sn-phosphatidyl-L-serine",
    exact=True,
    scope="is",
    within="phosphatidyl-L-serine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phospho-L-serine", sn=True, charge="uncharged")
