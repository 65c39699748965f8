"""A purine nucleoside in which one phosphate bridges O-3' and O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:19834",
    "3',5'-cyclic purine nucleotide",
    exact=True,
    scope="is",
    within=("nucleoside 3',5'-cyclic phosphate", "cyclic purine nucleotide"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "purine nucleoside whose phosphate bridges 3' and 5'",
        lambda unit: unit.family == "purine" and unit.cyclic == (3, 5),
    )
