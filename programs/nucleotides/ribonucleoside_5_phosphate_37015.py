"""A ribonucleoside with a phosphate chain at O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:37015",
    "ribonucleoside 5'-phosphate",
    exact=True,
    scope="is",
    within=("nucleoside 5'-phosphate", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "ribonucleoside phosphorylated at 5'",
        lambda unit: unit.ribo,
    )
