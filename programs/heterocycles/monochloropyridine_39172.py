"""Has an unfused, aromatic pyridine ring, not a pyridone, that bears just one chlorine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.substituents import bears


@program("CHEBI:39172", "monochloropyridine", exact=True, scope="contains", within="chloropyridine")
def classify(molecule: Molecule) -> Verdict:
    pyridines = ring(molecule, "pyridine").unfused().aromatic().lacking("oxo group", "[OX1+0]")
    return pyridines.bearing_all(bears("chloro", times=1)).decide()
