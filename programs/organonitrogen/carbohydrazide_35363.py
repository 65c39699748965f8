"""Has a carbohydrazide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:35363",
    "carbohydrazide",
    exact=True,
    scope="contains",
    within=("hydrazide", "organonitrogen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "carbohydrazide group", "[NX3]([NX3,NX2;!$(N=[O,N])])[#6]=O")
