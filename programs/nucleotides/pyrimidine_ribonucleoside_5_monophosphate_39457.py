"""A pyrimidine ribonucleoside with a single monophosphate at 5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides, nucleotide_sugars, nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:39457",
    "pyrimidine ribonucleoside 5'-monophosphate",
    exact=True,
    scope="is",
    within=(
        "pyrimidine ribonucleoside monophosphate",
        "ribonucleoside 5'-monophosphate",
        "nucleotide",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "pyrimidine ribonucleoside with a monophosphate at 5'",
        lambda unit: (
            unit.family == "pyrimidine"
            and unit.ribo
            and len(nucleosides(molecule)) == len(unit.phosphates) == 1
            and not nucleotide_sugars(molecule)
            and unit.phosphorus_at(5) == 1
        ),
    )
