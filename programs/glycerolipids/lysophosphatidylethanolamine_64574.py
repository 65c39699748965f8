"""Glycerol with acyl and hydroxy in either order, and phosphoethanolamine at C-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64574",
    "lysophosphatidylethanolamine",
    exact=True,
    scope="is",
    within="glycerophosphoethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "H", "phosphoethanolamine", unordered=2, charge="uncharged"
    )
