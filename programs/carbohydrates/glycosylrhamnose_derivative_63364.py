"""A modified disaccharide whose reducing end, free or bound, is rhamnose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:63364",
    "glycosylrhamnose derivative",
    exact=True,
    scope="contains",
    within="disaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        modified_glycans(molecule),
        "modified disaccharide with rhamnose at its reducing end",
        lambda glycan: (
            glycan.size == 2 and glycan.root is not None and glycan.root.name == "rhamnose"
        ),
    )
