"""Sphinganine with an N-acyl group and beta-D-galactosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:82920",
    "beta-D-galactosyl-(1<->1')-N-acylsphinganine",
    exact=True,
    scope="is",
    within="hexosyl-(1<->1')-N-acylsphinganine",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphinganine", acyl="acyl", head="beta-D-galactosyl", charge=0
    )
