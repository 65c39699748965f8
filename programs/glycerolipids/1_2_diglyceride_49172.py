"""Glycerol with acyl at C-1, acyl at C-2 and hydroxy at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:49172", "1,2-diglyceride", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "H", charge=0)
