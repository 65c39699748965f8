"""Adenosine with two separate phosphate chains."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import bisphosphates
from molkind.chem.picking import pick


@program(
    "CHEBI:22251",
    "adenosine bisphosphate",
    exact=True,
    scope="is",
    within=("ribonucleoside bisphosphate", "adenyl nucleotide", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        bisphosphates(molecule),
        "adenosine with two separate phosphate chains",
        lambda unit: unit.base == "adenine" and unit.ribo,
    )
