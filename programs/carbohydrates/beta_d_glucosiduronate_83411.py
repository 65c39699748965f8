"""The carboxylate of a beta-D-glucosiduronic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:83411",
    "beta-D-glucosiduronate",
    exact=True,
    scope="is",
    within="beta-D-glucuronoside(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "glycosidically bound beta-D-glucuronate",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("glucuronic acid", "D", "beta")
            and sugar.at(6) == "carboxylate"
            and sugar.link != "C"
        ),
    )
