"""A nucleoside with a free diphosphate at O-5' alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import mononucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:16862",
    "nucleoside 5'-diphosphate",
    exact=True,
    scope="is",
    within="nucleotide",
    screen="COPOP",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        mononucleotides(molecule),
        "nucleoside with a free diphosphate at 5'",
        lambda unit: (
            list(unit.phosphates) == [5]
            and unit.phosphorus_at(5) == 2
            and not unit.phosphates[5].ends
        ),
    )
