"""A ribosyl group on a ring nitrogen of an imidazole."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:37293", "1-ribosylimidazole", exact=True, scope="contains", within="1-glycosylimidazole"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "ribosyl group on a nitrogen of an imidazole",
        lambda sugar: sugar.name == "ribose" and sugar.bears("[nR1]1[cR1][nR1][cR1][cR1]1", 1),
    )
