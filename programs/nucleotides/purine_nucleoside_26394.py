"""A nucleoside whose base is a purine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick


@program(
    "CHEBI:26394",
    "purine nucleoside",
    exact=True,
    scope="is",
    within=("nucleoside", "purines"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleosides(molecule),
        "purine base on its sugar",
        lambda unit: unit.family == "purine",
    )
