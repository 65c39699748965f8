"""A glycoside with an alpha-L-rhamnose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:27848", "alpha-L-rhamnoside", exact=True, scope="contains", within="rhamnoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound alpha-L-rhamnose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("rhamnose", "L", "alpha")
            and sugar.link == "O"
        ),
    )
