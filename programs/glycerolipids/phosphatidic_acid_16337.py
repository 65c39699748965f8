"""Glycerol with acyl at C-1, acyl at C-2 and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:16337", "phosphatidic acid", exact=True, scope="is", within="glycerophospholipid")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "acyl", "acyl", "phosphate", charge=0)
