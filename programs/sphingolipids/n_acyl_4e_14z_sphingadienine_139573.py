"""The natural sphingoid base d18:2(4E,14Z) with an N-acyl group and hydroxy at C-1, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:139573", "N-acyl-(4E,14Z)-sphingadienine", exact=True, scope="is", within="ceramide"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="d18:2(4E,14Z)", acyl="acyl", head="H", natural=True, charge=0
    )
