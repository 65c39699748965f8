"""A purine ribonucleoside with a single monophosphate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import monophosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:26397",
    "purine ribonucleoside monophosphate",
    exact=True,
    scope="is",
    within=("purine nucleoside monophosphate", "ribonucleoside monophosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        monophosphates(molecule),
        "lone purine ribonucleoside with a single monophosphate",
        lambda unit: unit.family == "purine" and unit.ribo,
    )
