"""The sulfate anion of a glucosinolic acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program("CHEBI:24279", "glucosinolate", exact=True, scope="is", within="glycosinolate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosyl_groups(molecule),
        "ionised S-glucosyl thiohydroximic acid O-sulfate",
        lambda sugar: sugar.bears("[SX2]C([#6])=NOS(=O)(=O)[O-]", 1) and sugar.name == "glucose",
    )
