"""Sphingosine with an N-acyl group and phosphate at C-1, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:57674",
    "N-acylsphingosine 1-phosphate(2-)",
    exact=True,
    scope="is",
    within="ceramide 1-phosphate(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head="phosphate", charge=-2)
