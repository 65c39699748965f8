"""A sphingoid base with an N-acyl group and beta-D-glucosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:83264", "beta-D-glucosylceramide", exact=True, scope="is", within="glucosylceramide"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="beta-D-glucosyl", charge=0)
