"""A glycosyl group on a ring nitrogen of a pyridine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:36979", "N-glycosylpyridine", exact=True, scope="contains", within="N-glycosyl compound"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "glycosyl group on a nitrogen of a pyridine",
        lambda sugar: sugar.bears("[#7R1]1~[#6R1]~[#6R1]~[#6R1]~[#6R1]~[#6R1]~1", 1),
    )
