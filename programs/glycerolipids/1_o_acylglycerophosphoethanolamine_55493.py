"""Glycerol with acyl at C-1, hydroxy at C-2 and phosphoethanolamine at C-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:55493",
    "1-O-acylglycerophosphoethanolamine",
    exact=True,
    scope="is",
    within="lysophosphatidylethanolamine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphoethanolamine", charge="uncharged")
