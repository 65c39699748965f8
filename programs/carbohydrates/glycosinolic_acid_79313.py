"""An S-glycosyl thiohydroximic acid whose oxime oxygen bears a sulfo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program("CHEBI:79313", "glycosinolic acid", exact=True, scope="is", within="S-glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "S-glycosyl thiohydroximic acid O-sulfate",
        lambda sugar: sugar.bears("[SX2]C([#6])=NOS(=O)(=O)[OH]", 1),
    )
