"""A glycoside with an arabinose residue; amino and C-methyl forms, such as garosamine, count."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program("CHEBI:22601", "arabinoside", exact=True, scope="contains", within="pentoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound arabinose",
        lambda sugar: sugar.link == "O" and sugar.parent == "arabinose",
    )
