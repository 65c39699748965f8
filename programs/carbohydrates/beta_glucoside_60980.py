"""A glycoside with a beta-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:60980", "beta-glucoside", exact=True, scope="contains", within="glucoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound beta-glucose",
        lambda sugar: (sugar.name, sugar.anomer) == ("glucose", "beta") and sugar.link == "O",
    )
