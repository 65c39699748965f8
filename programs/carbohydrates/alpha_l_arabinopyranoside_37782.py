"""A glycoside with an alpha-L-arabinopyranose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program(
    "CHEBI:37782",
    "alpha-L-arabinopyranoside",
    exact=True,
    scope="contains",
    within="alpha-L-arabinoside",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound alpha-L-arabinopyranose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer, sugar.form)
            == ("arabinose", "L", "alpha", "pyranose")
            and sugar.link == "O"
        ),
    )
