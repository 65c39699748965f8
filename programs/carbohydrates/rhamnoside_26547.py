"""A glycoside with a rhamnose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:26547", "rhamnoside", exact=True, scope="contains", within="deoxy hexoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound rhamnose",
        lambda sugar: sugar.name == "rhamnose" and sugar.link == "O",
    )
