"""Glycerol with acyl at sn-1, acyl at sn-2 and hydroxy at sn-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:17815", "1,2-diacyl-sn-glycerol", exact=True, scope="is", within="1,2-diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "H", sn=True, charge=0)
