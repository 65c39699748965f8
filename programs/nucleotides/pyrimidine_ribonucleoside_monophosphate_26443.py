"""A pyrimidine ribonucleoside with a single monophosphate."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26443",
    "pyrimidine ribonucleoside monophosphate",
    exact=True,
    scope="is",
    within="ribonucleoside monophosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "pyrimidine ribonucleoside with a monophosphate",
        lambda unit: (
            unit.family == "pyrimidine"
            and unit.ribo
            and len(unit.phosphates) == 1
            and 1 in map(unit.phosphorus_at, (2, 3, 5))
        ),
    )
