"""A sphingoid base with an N-acyl group and phosphoinositol at C-1, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:64916", "inositol phosphoceramide(1-)", exact=True, scope="is", within="sphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphoinositol", charge=-1)
