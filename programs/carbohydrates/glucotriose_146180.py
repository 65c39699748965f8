"""An oligosaccharide of three glucose residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import free_glycans
from molkind.chem.picking import pick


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
