"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phosphate at sn-3, with a charge of 2-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:57970",
    "1-acyl-sn-glycerol 3-phosphate(2-)",
    exact=True,
    scope="is",
    within=("2-lysophosphatidate(2-)", "monoacyl-sn-glycerol 3-phosphate(2-)"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phosphate", sn=True, charge=-2)
