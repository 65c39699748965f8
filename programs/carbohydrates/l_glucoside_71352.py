"""A glycoside with an L-glucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:71352", "L-glucoside", exact=True, scope="contains", within="glucoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound L-glucose",
        lambda sugar: (sugar.name, sugar.series) == ("glucose", "L") and sugar.link == "O",
    )
