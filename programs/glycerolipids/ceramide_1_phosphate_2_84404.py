"""A sphingoid base with an N-acyl group and phosphate at C-1, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:84404", "ceramide 1-phosphate(2-)", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphate", charge=-2)
