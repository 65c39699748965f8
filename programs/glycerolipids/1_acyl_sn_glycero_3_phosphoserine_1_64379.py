"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phospho-L-serine at sn-3, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64379",
    "1-acyl-sn-glycero-3-phosphoserine(1-)",
    exact=True,
    scope="is",
    within=("1-acylglycero-3-phospho-L-serine(1-)", "lysophosphatidylserine(1-)"),
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phospho-L-serine", sn=True, charge=-1)
