"""The natural sphingoid base d14:1(4E) with an N-acyl group and phosphoethanolamine at C-1,
uncharged.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:83764",
    "N-acyltetradecasphingosine-1-phosphoethanolamine",
    exact=True,
    scope="is",
    within="ceramide phosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule,
        base="d14:1(4E)",
        acyl="acyl",
        head="phosphoethanolamine",
        natural=True,
        charge="uncharged",
    )
