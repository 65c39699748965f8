"""An oligosaccharide with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:16916",
    "oligosaccharide phosphate",
    exact=True,
    scope="is",
    within="carbohydrate phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "oligosaccharide with a phosphate ester",
        lambda glycan: any(sugar.locants("phosphate") for sugar in glycan.residues),
    )
