"""Sphinganine with an N-acyl group and hexosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:82918",
    "hexosyl-(1<->1')-N-acylsphinganine",
    exact=True,
    scope="is",
    within="cerebroside",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphinganine", acyl="acyl", head="hexosyl", charge=0)
