"""The natural sphingoid base 15-methyl-d17:1(4E) with an N-acyl group and hydroxy at C-1, with
no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:70846",
    "N-acyl-15-methylhexadecasphing-4-enine",
    exact=True,
    scope="is",
    within="ceramide",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="15-methyl-d17:1(4E)", acyl="acyl", head="H", natural=True, charge=0
    )
