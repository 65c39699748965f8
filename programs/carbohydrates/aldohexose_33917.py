"""A hexose, deoxy or not, whose only carbonyl group is a potential aldehyde at C-1."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_sugars, is_aldose


@program("CHEBI:33917", "aldohexose", exact=True, scope="is", within="hexose")
def classify(molecule: Molecule) -> Verdict:
    return pick(free_sugars(molecule), "aldose chain of six carbons", is_aldose)
