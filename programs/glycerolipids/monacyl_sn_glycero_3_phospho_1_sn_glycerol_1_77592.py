"""Glycerol with acyl and hydroxy in either order, and phospho-(1'-sn-glycerol) at sn-3, with a
charge of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:77592",
    "monacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)",
    exact=True,
    scope="is",
    within="monoacylglycero-3-phosphoglycerol(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "H", "phospho-(1'-sn-glycerol)", sn=True, unordered=2, charge=-1
    )
