"""A glycoside with a beta-D-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program(
    "CHEBI:22798",
    "beta-D-glucoside",
    exact=True,
    scope="contains",
    within=("D-glucoside", "beta-glucoside"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound beta-D-glucose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("glucose", "D", "beta")
            and sugar.link == "O"
        ),
    )
