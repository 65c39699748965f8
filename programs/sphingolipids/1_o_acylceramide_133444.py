"""A sphingoid base with an N-acyl group and acyl at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:133444", "1-O-acylceramide", exact=True, scope="is", within="ceramide")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="acyl", charge=0)
