"""A sphingoid base with an N-acyl group and phosphoethanolamine at C-1, as a zwitterion."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:73202",
    "ceramide phosphoethanolamine zwitterion",
    exact=True,
    scope="is",
    within="sphingolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphoethanolamine", charge="zwitterion")
