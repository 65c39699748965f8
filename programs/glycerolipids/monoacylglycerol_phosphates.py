"""A glycerol phosphate with one acyl group, or two such glycerols on one phosphate. ChEBI has two classes of them."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with, glycerolipids
from molkind.chem.lipids.head_groups import based_on


@series(exact=True, scope="is", rows=[
    row("CHEBI:32957", "lysophosphatidic acids", 0, within=("glycerophospholipid", "carbohydrate phosphate")),
    row("CHEBI:16961", "monoacylglycerol phosphate", 0, within=("glycerophospholipid", "carbohydrate phosphate")),
])  # fmt: skip
def classify(molecule: Molecule, charge: int) -> Verdict:
    paired = [len(unit.radyls) for unit in glycerolipids(molecule)] == [1, 1]
    head = based_on("phosphoglycerol") if paired and molecule.elements["P"] == 1 else "phosphate"
    return glycerol_with(molecule, "acyl", "H", head, unordered=2, charge=charge)
