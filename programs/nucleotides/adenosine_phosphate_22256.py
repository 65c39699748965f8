"""Adenosine, substituted or not, with a phosphate on its sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:22256",
    "adenosine phosphate",
    exact=True,
    scope="is",
    within=("adenyl nucleotide", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated adenosine",
        lambda unit: unit.base == "adenine" and unit.ribo,
    )
