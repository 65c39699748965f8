"""A glycoside with a deoxyhexose residue, no branch of which is part of a nitrogen ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program("CHEBI:35315", "deoxy hexoside", exact=True, scope="contains", within="glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound deoxyhexose",
        lambda sugar: (
            sugar.size == 6
            and sugar.kind in ("aldose", "ketose")
            and 0 < len(sugar.deoxy) <= (2 if sugar.branches else 4)
            and molecule.anchors("[#6]@[#7]").isdisjoint(sugar.branches)
        ),
    )
