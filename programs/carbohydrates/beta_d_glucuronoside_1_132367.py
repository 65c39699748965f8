"""The carboxylate of a beta-D-glucuronide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:132367",
    "beta-D-glucuronoside(1-)",
    exact=True,
    scope="is",
    within="carbohydrate acid derivative anion",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "glycosidically bound beta-D-glucuronate",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("glucuronic acid", "D", "beta")
            and sugar.at(6) == "carboxylate"
        ),
    )
