"""A glycoside with an alpha-D-galactose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:46953", "alpha-D-galactoside", exact=True, scope="contains", within="D-galactoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound alpha-D-galactose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("galactose", "D", "alpha")
            and sugar.link == "O"
        ),
    )
