"""An aldose or ketose of six carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:18133", "hexose", exact=True, scope="is", within="monosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule),
        "aldose or ketose chain of six carbons",
        lambda sugar: sugar.size == 6 and sugar.kind in ("aldose", "ketose") and not sugar.branches,
    )
