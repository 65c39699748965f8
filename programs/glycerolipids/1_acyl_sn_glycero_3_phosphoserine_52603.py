"""Glycerol with acyl at sn-1, hydroxy at sn-2 and phospho-L-serine at sn-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:52603",
    "1-acyl-sn-glycero-3-phosphoserine",
    exact=True,
    scope="is",
    within="lysophosphatidylserine",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "phospho-L-serine", sn=True, charge="uncharged")
