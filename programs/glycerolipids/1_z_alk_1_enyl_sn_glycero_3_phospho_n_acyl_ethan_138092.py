"""Glycerol with 1Z-alkenyl at sn-1, hydroxy at sn-2 and N-acylphosphoethanolamine-based at sn-3,
uncharged.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:138092",
    "1-[(Z)-alk-1-enyl]-sn-glycero-3-phospho-(N-acyl)ethanolamine",
    exact=True,
    scope="is",
    within="glycerophospholipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "1Z-alkenyl", "H", "N-acylphosphoethanolamine-based", sn=True, charge="uncharged"
    )
