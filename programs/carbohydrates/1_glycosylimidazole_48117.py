"""A glycosyl group on a ring nitrogen of an imidazole."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:48117", "1-glycosylimidazole", exact=True, scope="contains", within="N-glycosyl compound"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "glycosyl group on a nitrogen of an imidazole",
        lambda sugar: sugar.bears("[nR1]1[cR1][nR1][cR1][cR1]1", 1),
    )
