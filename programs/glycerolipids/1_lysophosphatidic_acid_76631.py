"""Glycerol with hydroxy at C-1, acyl at C-2 and phosphate at C-3, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:76631", "1-lysophosphatidic acid", exact=True, scope="is", within="lysophosphatidic acid"
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "H", "acyl", "phosphate", charge=0)
