"""A glycoside with a pentose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program("CHEBI:35312", "pentoside", exact=True, scope="contains", within="glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound pentose",
        lambda sugar: sugar.size == 5 and sugar.kind in ("aldose", "ketose"),
    )
