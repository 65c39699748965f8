"""Glycerol with acyl and acyl or H in either order, and phosphoserine-based at C-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:52565", "acylglycerophosphoserine", exact=True, scope="is", within="glycerophospholipid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "acyl|H", "phosphoserine-based", unordered=2, charge="uncharged"
    )
