"""A D-glucosyl group on sulfur."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program("CHEBI:136438", "D-thioglucoside", exact=True, scope="contains", within="thioglucoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "D-glucosyl group on sulfur",
        lambda sugar: sugar.link == "S" and (sugar.name, sugar.series) == ("glucose", "D"),
    )
