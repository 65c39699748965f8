"""The natural sphingoid base d20:0 with an N-acyl group and hydroxy at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:71984", "C20 dihydroceramide", exact=True, scope="is", within="dihydroceramide")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="n-d20:0", acyl="acyl", head="H", natural=True, charge=0)
