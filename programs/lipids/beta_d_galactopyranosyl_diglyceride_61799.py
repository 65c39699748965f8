"""Glycerol with acyl at C-1, acyl at C-2 and beta-D-galactosyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:61799",
    "beta-D-galactopyranosyl diglyceride",
    exact=True,
    scope="is",
    within="galactoglycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "beta-D-galactosyl", charge=0)
