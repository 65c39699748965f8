"""Glycerol with acyl at C-1, hydroxy at C-2 and acyl at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:47777", "1,3-diglyceride", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "H", "acyl", charge=0)
