"""A glucosyl group on sulfur."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program("CHEBI:9553", "thioglucoside", exact=True, scope="contains", within="S-glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "glucosyl group on sulfur",
        lambda sugar: sugar.link == "S" and sugar.name == "glucose",
    )
