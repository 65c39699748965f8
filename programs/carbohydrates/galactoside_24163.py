"""A glycoside with a galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:24163", "galactoside", exact=True, scope="contains", within="hexoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound galactose",
        lambda sugar: sugar.name == "galactose" and sugar.link == "O",
    )
