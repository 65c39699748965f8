"""A purine on D-ribose, whose configuration is drawn."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.kinds import has_d_ribose
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:26399",
    "purine ribonucleoside",
    exact=True,
    scope="is",
    within=("ribonucleoside", "purines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "purine base on D-ribose",
        lambda unit: unit.family == "purine" and has_d_ribose(unit),
    )
