"""A glycoside with an alpha-L-fucose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:28349", "alpha-L-fucoside", exact=True, scope="contains", within="fucoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound alpha-L-fucose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("fucose", "L", "alpha")
            and sugar.link == "O"
        ),
    )
