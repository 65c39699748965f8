"""The natural sphingoid base 15-methyl-d17:1(4E) with an N-acyl group and phosphocholine at C-1,
as a zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:70775",
    "N-acyl-15-methylhexadecasphing-4-enine-1-phosphocholine",
    exact=True,
    scope="is",
    within="sphingomyelin",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule,
        base="15-methyl-d17:1(4E)",
        acyl="acyl",
        head="phosphocholine",
        natural=True,
        charge="zwitterion",
    )
