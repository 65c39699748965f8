"""A sphingoid base with an N-acyl group, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:17761", "ceramide", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", charge=0)
