"""Sphinganine with an N-acyl group and beta-D-glucosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:82919",
    "beta-D-glucosyl-(1<->1')-N-acylsphinganine",
    exact=True,
    scope="is",
    within=("hexosyl-(1<->1')-N-acylsphinganine", "beta-D-glucosylceramide"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphinganine", acyl="acyl", head="beta-D-glucosyl", charge=0
    )
