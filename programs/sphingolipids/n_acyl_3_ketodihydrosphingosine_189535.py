"""The natural sphingoid base 3-oxo-m18:0 with an N-acyl group and hydroxy at C-1, with no net
charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:189535", "N-acyl-3-ketodihydrosphingosine", exact=True, scope="is", within="sphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="3-oxo-m18:0", acyl="acyl", head="H", natural=True, charge=0
    )
