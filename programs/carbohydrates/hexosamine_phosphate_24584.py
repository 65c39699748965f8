"""A six-carbon amino sugar with a phosphate ester."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import sugar_phosphates


@program(
    "CHEBI:24584", "hexosamine phosphate", exact=True, scope="is", within="amino sugar phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugar_phosphates(molecule),
        "phosphorylated hexosamine",
        lambda sugar: (
            sugar.amino
            and sugar.size == 6
            and sugar.kind in ("aldose", "ketose")
            and not sugar.branches
        ),
    )
