"""A glycoside with a hexosamine residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program("CHEBI:24587", "hexosaminide", exact=True, scope="contains", within="glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound hexosamine",
        lambda sugar: sugar.amino and sugar.size == 6,
    )
