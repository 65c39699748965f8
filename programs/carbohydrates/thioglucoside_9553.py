"""A glucosyl group on sulfur."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.glycans import glycosyl_groups
from molkind.chem.picking import pick


@program("CHEBI:9553", "thioglucoside", exact=True, scope="contains", within="S-glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "glucosyl group on sulfur",
        lambda sugar: sugar.link == "S" and sugar.name == "glucose",
    )
