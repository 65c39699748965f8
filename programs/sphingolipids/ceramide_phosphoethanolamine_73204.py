"""A sphingoid base with an N-acyl group and phosphoethanolamine at C-1, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:73204",
    "ceramide phosphoethanolamine",
    exact=True,
    scope="is",
    within="phosphosphingolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphoethanolamine", charge="uncharged")
