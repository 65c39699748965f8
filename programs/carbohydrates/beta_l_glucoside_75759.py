"""A glycoside with a beta-L-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program(
    "CHEBI:75759",
    "beta-L-glucoside",
    exact=True,
    scope="contains",
    within=("L-glucoside", "beta-glucoside"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound beta-L-glucose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("glucose", "L", "beta")
            and sugar.link == "O"
        ),
    )
