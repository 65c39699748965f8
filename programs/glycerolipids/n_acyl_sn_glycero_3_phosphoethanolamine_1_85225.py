"""Glycerol with hydroxy at sn-1, hydroxy at sn-2 and N-acylphosphoethanolamine-based at sn-3,
with a charge of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:85225",
    "N-acyl-sn-glycero-3-phosphoethanolamine(1-)",
    exact=True,
    scope="is",
    screen="[OH]CC([OH])COPOCCNC=O",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "H", "H", "N-acylphosphoethanolamine-based", sn=True, charge=-1)
