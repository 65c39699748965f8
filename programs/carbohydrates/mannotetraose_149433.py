"""A tetrasaccharide of four unmodified mannose residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program(
    "CHEBI:149433",
    "mannotetraose",
    exact=True,
    scope="is",
    within=("mannooligosaccharide", "tetrasaccharide"),
)
def classify(molecule: Molecule) -> Verdict:
    primary = molecule.anchors("[CH2][OX2]")
    return pick(
        free_glycans(molecule),
        "chain of four unmodified mannose residues",
        lambda glycan: all(
            sugar.carbons[-1] in primary and not sugar.branches for sugar in glycan.residues
        ),
    )
