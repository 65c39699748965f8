"""Glycerol with hydroxy at sn-1, hydroxy at sn-2 and acyl at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:64760", "3-acyl-sn-glycerol", exact=True, scope="is", within="1-monoglyceride")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "H", "H", "acyl", sn=True, charge=0)
