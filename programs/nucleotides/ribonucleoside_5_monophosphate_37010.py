"""A ribonucleoside with a single monophosphate at 5', in its acid form."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.kinds import mononucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:37010",
    "ribonucleoside 5'-monophosphate",
    exact=True,
    scope="is",
    within=(
        "ribonucleoside monophosphate",
        "nucleoside 5'-phosphate",
        "ribose phosphate",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("P[O-]") and molecule.has("[#7+;!H0]"):
        return no("is a zwitterion, with its phosphate ionised")
    return pick(
        mononucleotides(molecule),
        "ribonucleoside with a monophosphate at 5'",
        lambda unit: unit.ribo and unit.phosphorus_at(5) == 1,
    )
