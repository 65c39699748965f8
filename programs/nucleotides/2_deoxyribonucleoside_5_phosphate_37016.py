"""A 2'-deoxyribonucleoside with a phosphate chain at O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:37016",
    "2'-deoxyribonucleoside 5'-phosphate",
    exact=True,
    scope="is",
    within=("nucleoside 5'-phosphate", "2'-deoxyribonucleotide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "2'-deoxyribonucleoside phosphorylated at 5'",
        lambda unit: unit.deoxy == (2,),
    )
