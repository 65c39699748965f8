"""A modified disaccharide whose two residues are joined through both anomeric carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:63356",
    "glycosyl glycoside derivative",
    exact=True,
    scope="contains",
    within="disaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "modified disaccharide joined through both anomeric carbons",
        lambda glycan: glycan.size == 2 and glycan.head_to_head,
    )
