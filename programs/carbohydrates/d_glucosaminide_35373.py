"""A glycoside with a D-glucosamine residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program("CHEBI:35373", "D-glucosaminide", exact=True, scope="contains", within="hexosaminide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound D-glucosamine",
        lambda sugar: (sugar.name, sugar.series) == ("glucosamine", "D"),
    )
