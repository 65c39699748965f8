"""A glycoside with a hexose residue."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program("CHEBI:35313", "hexoside", exact=True, scope="contains", within="glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "glycosidically bound hexose",
        lambda sugar: (
            sugar.size == 6
            and sugar.kind in ("aldose", "ketose")
            and not sugar.deoxy
            and not sugar.amino
        ),
    )
