"""Glycerol with acyl and hydroxy in either order, and phosphate at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:17088",
    "monoacyl-sn-glycerol 3-phosphate",
    exact=True,
    scope="is",
    within="lysophosphatidic acid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphate", sn=True, unordered=2, charge=0)
