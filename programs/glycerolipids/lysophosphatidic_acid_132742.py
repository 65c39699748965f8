"""Glycerol with acyl and hydroxy in either order, and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:132742",
    "lysophosphatidic acid",
    exact=True,
    scope="is",
    within="glycerophospholipid",
    screen="COP(=O)([OH])[OH]",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphate", unordered=2, charge=0)
