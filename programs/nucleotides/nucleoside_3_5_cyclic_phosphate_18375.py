"""A nucleoside in which one phosphate bridges O-3' and O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:18375",
    "nucleoside 3',5'-cyclic phosphate",
    exact=True,
    scope="is",
    within="cyclic nucleotide",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphate that bridges 3' and 5'",
        lambda unit: unit.cyclic == (3, 5) and not unit.phosphates[5].modified,
    )
