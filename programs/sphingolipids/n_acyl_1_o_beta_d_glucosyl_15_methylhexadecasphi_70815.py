"""The natural sphingoid base 15-methyl-d17:1(4E) with an N-acyl group and beta-D-glucosyl at
C-1, with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:70815",
    "N-acyl-1-O-beta-D-glucosyl-15-methylhexadecasphing-4-enine",
    exact=True,
    scope="is",
    within="beta-D-glucosylceramide",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule,
        base="15-methyl-d17:1(4E)",
        acyl="acyl",
        head="beta-D-glucosyl",
        natural=True,
        charge=0,
    )
