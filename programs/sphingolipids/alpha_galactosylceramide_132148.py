"""A sphingoid base with an N-acyl group and alpha-D-galactosyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:132148", "alpha-galactosylceramide", exact=True, scope="is", within="galactosylceramide"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="alpha-D-galactosyl", charge=0)
