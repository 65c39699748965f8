"""Sphingosine with an N-acyl group and D-glucosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:18368", "D-glucosyl-N-acylsphingosine", exact=True, scope="is", within="glucosylceramide"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphingosine", acyl="acyl", head="D-glucosyl", charge=0)
