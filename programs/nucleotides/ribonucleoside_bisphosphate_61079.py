"""A nucleoside bisphosphate of ribose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import bisphosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:61079",
    "ribonucleoside bisphosphate",
    exact=True,
    scope="is",
    within="nucleoside bisphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        bisphosphates(molecule),
        "ribonucleoside with two separate phosphate chains",
        lambda unit: unit.ribo,
    )
