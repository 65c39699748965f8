"""Sphingosine with an N-acyl group and phosphate at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:16197",
    "N-acylsphingosine 1-phosphate",
    exact=True,
    scope="is",
    within="ceramide 1-phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head="phosphate", charge=0)
