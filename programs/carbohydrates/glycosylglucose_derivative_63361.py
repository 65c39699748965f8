"""A modified disaccharide whose reducing end, free or bound, is glucose or an amino or deoxy
form of it.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans
from molkind.chem.sugars.glycans import Glycan


@program(
    "CHEBI:63361",
    "glycosylglucose derivative",
    exact=True,
    scope="contains",
    within="disaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    def ends_in_glucose(glycan: Glycan) -> bool:
        root = glycan.root
        if glycan.size != 2 or root is None or root.parent != "glucose":
            return False
        # A chain that runs on at either end is a larger skeleton; a C-aryl glucoside is not.
        if root.link == "C" and root.anomeric_group not in molecule.anchors("c"):
            return False
        return root.carbons[-1] not in molecule.anchors("C([#6])[#6]")

    return pick(
        modified_glycans(molecule),
        "modified disaccharide with glucose at its reducing end",
        ends_in_glucose,
    )
