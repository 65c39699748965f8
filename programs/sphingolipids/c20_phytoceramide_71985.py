"""The natural sphingoid base t20:0 with an N-acyl group and hydroxy at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:71985", "C20 phytoceramide", exact=True, scope="is", within="phytoceramide")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="n-t20:0", acyl="acyl", head="H", natural=True, charge=0)
