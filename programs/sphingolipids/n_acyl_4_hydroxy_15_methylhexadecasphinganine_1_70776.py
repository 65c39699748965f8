"""The natural sphingoid base 15-methyl-t17:0 with an N-acyl group and phosphocholine at C-1, as
a zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:70776",
    "N-acyl-4-hydroxy-15-methylhexadecasphinganine-1-phosphocholine",
    exact=True,
    scope="is",
    within="sphingomyelin",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule,
        base="15-methyl-t17:0",
        acyl="acyl",
        head="phosphocholine",
        natural=True,
        charge="zwitterion",
    )
