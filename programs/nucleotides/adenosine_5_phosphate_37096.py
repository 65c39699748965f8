"""Adenosine with a phosphate chain at O-5', other than coenzyme A and its thioesters."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import mononucleotides
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:37096",
    "adenosine 5'-phosphate",
    exact=True,
    scope="is",
    within=("adenyl nucleotide", "ribose phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "adenosine with an open phosphate chain at 5'",
        lambda unit: (
            unit.base == "adenine"
            and unit.ribo
            and 5 in unit.phosphates
            and 5 not in unit.cyclic
            and (len(unit.phosphates) == 1 or mononucleotides(molecule))
        ),
    )
