"""A glycoside with a D-galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:20961", "D-galactoside", exact=True, scope="contains", within="galactoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound D-galactose",
        lambda sugar: (sugar.name, sugar.series) == ("galactose", "D") and sugar.link == "O",
    )
