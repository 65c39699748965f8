"""Glycerol with alkyl and acyl in either order, and phosphoethanolamine at C-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:52578",
    "alkylacylglycerophosphoethanolamine",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "alkyl", "acyl", "phosphoethanolamine", unordered=2, charge="uncharged"
    )
