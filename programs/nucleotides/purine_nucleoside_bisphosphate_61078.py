"""A nucleoside bisphosphate of a purine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import bisphosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:61078",
    "purine nucleoside bisphosphate",
    exact=True,
    scope="is",
    within=("nucleoside bisphosphate", "purines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        bisphosphates(molecule),
        "purine nucleoside with two separate phosphate chains",
        lambda unit: unit.family == "purine",
    )
