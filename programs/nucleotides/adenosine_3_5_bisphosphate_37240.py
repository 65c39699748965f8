"""Adenosine with separate phosphate chains at O-3' and O-5', as in coenzyme A."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:37240",
    "adenosine 3',5'-bisphosphate",
    exact=True,
    scope="is",
    within="adenosine bisphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "adenosine phosphorylated at 3' and 5'",
        lambda unit: unit.base == "adenine" and list(unit.phosphates) == [3, 5],
    )
