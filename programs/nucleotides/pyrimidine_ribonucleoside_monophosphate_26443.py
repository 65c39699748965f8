"""A pyrimidine ribonucleoside with a single monophosphate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import monophosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:26443",
    "pyrimidine ribonucleoside monophosphate",
    exact=True,
    scope="is",
    within="ribonucleoside monophosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        monophosphates(molecule),
        "lone pyrimidine ribonucleoside with a single monophosphate",
        lambda unit: unit.family == "pyrimidine" and unit.ribo,
    )
