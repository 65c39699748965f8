"""The sulfate anion of a glycosinolic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program("CHEBI:24401", "glycosinolate", exact=True, scope="is", within="S-glycosyl compound")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "ionised S-glycosyl thiohydroximic acid O-sulfate",
        lambda sugar: sugar.bears("[SX2]C([#6])=NOS(=O)(=O)[O-]", 1),
    )
