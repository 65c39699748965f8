"""A ribonucleoside whose sugar bears one acyclic monophosphate, which leads to no second
nucleoside.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleosides import nucleosides, nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:26558",
    "ribonucleoside monophosphate",
    exact=True,
    scope="is",
    within="nucleoside phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    if len(nucleosides(molecule)) > 1:
        return no("has two nucleosides")
    return pick(
        nucleotides(molecule),
        "ribonucleoside with a single monophosphate",
        lambda unit: (
            unit.ribo and len(unit.phosphates) == 1 and 1 in map(unit.phosphorus_at, (2, 3, 5))
        ),
    )
