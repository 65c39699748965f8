"""A glycoside with a beta-D-glucuronic acid residue."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues, is_unmodified


@program(
    "CHEBI:15341",
    "beta-D-glucosiduronic acid",
    exact=True,
    scope="contains",
    within="glycosiduronic acid",
)
def classify(molecule: Molecule) -> Verdict:
    if is_unmodified(molecule):
        return no("is an unmodified carbohydrate")
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound beta-D-glucuronic acid",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("glucuronic acid", "D", "beta")
            and sugar.at(6) == "carboxy"
        ),
    )
