"""Glycerol with acyl at sn-1, acyl at sn-2 and phospho-N-methylethanolamine at sn-3, as a
zwitterion.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:64573",
    "1,2-diacyl-sn-glycero-3-phospho-N-methylethanolamine zwitterion",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "acyl", "phospho-N-methylethanolamine", sn=True, charge="zwitterion"
    )
