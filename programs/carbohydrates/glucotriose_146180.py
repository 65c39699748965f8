"""An oligosaccharide of three glucose residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program(
    "CHEBI:146180",
    "glucotriose",
    exact=True,
    scope="is",
    within=("glucooligosaccharide", "trisaccharide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of exactly three glucose residues",
        lambda glycan: glycan.size == 3,
    )
