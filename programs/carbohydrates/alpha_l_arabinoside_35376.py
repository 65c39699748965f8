"""A glycoside with an alpha-L-arabinose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import glycoside_residues
from molkind.chem.picking import pick


@program("CHEBI:35376", "alpha-L-arabinoside", exact=True, scope="contains", within="pentoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound alpha-L-arabinose",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("arabinose", "L", "alpha")
            and sugar.link == "O"
        ),
    )
