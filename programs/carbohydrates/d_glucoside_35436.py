"""A glycoside with a D-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:35436", "D-glucoside", exact=True, scope="contains", within="glucoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound D-glucose",
        lambda sugar: (sugar.name, sugar.series) == ("glucose", "D") and sugar.link == "O",
    )
