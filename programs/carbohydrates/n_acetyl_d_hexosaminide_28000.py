"""A glycoside with an N-acetyl-D-hexosamine residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program(
    "CHEBI:28000", "N-acetyl-D-hexosaminide", exact=True, scope="contains", within="hexosaminide"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound N-acetyl-D-hexosamine",
        lambda sugar: sugar.size == 6 and sugar.series == "D" and sugar.at(2) == "acetamido",
    )
