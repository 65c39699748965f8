"""The L enantiomer of rhamnose, as a ring or an open chain."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars


@program("CHEBI:62345", "L-rhamnose", exact=True, scope="is", within="rhamnose")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_sugars(molecule), "rhamnose chain of the L series", lambda sugar: sugar.series == "L"
    )
