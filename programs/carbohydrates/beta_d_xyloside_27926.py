"""A glycoside with a beta-D-xylose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:27926", "beta-D-xyloside", exact=True, scope="contains", within="xyloside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound beta-D-xylose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("xylose", "D", "beta")
            and sugar.link == "O"
        ),
    )
