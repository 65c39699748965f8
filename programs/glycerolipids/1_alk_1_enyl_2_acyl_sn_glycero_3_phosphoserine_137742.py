"""Glycerol with alkenyl at sn-1, acyl at sn-2 and phospho-L-serine at sn-3, uncharged."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:137742",
    "1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoserine",
    exact=True,
    scope="is",
    within="glycerophospholipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "alkenyl", "acyl", "phospho-L-serine", sn=True, charge="uncharged"
    )
