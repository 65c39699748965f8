"""One nucleoside with a single, free monophosphate at 5'."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.kinds import mononucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:17188",
    "nucleoside 5'-monophosphate",
    exact=True,
    scope="is",
    within="nucleoside phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("P[O-]") and molecule.has("[#7+;!H0]"):
        return no("is a zwitterion, with its phosphate ionised")
    return pick(
        mononucleotides(molecule),
        "lone nucleoside whose only phosphate is a free monophosphate at 5'",
        lambda unit: (
            len(unit.phosphates) == unit.phosphorus_at(5) == 1 and not unit.phosphates[5].ends
        ),
    )
