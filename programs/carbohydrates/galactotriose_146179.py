"""An oligosaccharide of three galactose residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program(
    "CHEBI:146179",
    "galactotriose",
    exact=True,
    scope="is",
    within=("galactooligosaccharide", "trisaccharide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of exactly three galactose residues",
        lambda glycan: glycan.size == 3 and all(s.name == "galactose" for s in glycan.residues),
    )
