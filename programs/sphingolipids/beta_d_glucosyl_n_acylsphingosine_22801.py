"""Sphingosine with an N-acyl group and beta-D-glucosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:22801",
    "beta-D-glucosyl-N-acylsphingosine",
    exact=True,
    scope="is",
    within=("D-glucosyl-N-acylsphingosine", "beta-D-glucosylceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphingosine", acyl="acyl", head="beta-D-glucosyl", charge=0
    )
