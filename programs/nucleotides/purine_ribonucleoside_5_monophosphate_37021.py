"""A purine ribonucleoside with a single monophosphate at 5', in its acid form."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:37021",
    "purine ribonucleoside 5'-monophosphate",
    exact=True,
    scope="is",
    within=(
        "purine ribonucleoside monophosphate",
        "ribonucleoside 5'-monophosphate",
        "purine ribonucleotide",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if ionised := molecule.find("P[O-]"):
        return no("is a zwitterion, with its phosphate ionised", ionised)
    return pick(nucleotides(molecule), "purine ribonucleoside with a monophosphate at 5'")
