"""A sphingoid base with a 16:0 N-acyl group and hydroxy at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:144703", "N-palmitoyl-sphingoid base", exact=True, scope="is", within="N-acylsphingoid"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="n-16:0", head="H", charge=0)
