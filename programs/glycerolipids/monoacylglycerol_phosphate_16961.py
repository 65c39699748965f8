"""A monoacylglycerol on a phosphate that is free, or bears a second monoacylglycerol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with, glycerolipids


@program(
    "CHEBI:16961",
    "monoacylglycerol phosphate",
    exact=True,
    scope="is",
    within=("glycerophospholipid", "carbohydrate phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    paired = [len(unit.radyls) for unit in glycerolipids(molecule)] == [
        1,
        1,
    ] and molecule.elements["P"] == 1
    head = "phosphoglycerol-based" if paired else "phosphate"
    return glycerol_with(molecule, "acyl", "H", head, unordered=2, charge=0)
