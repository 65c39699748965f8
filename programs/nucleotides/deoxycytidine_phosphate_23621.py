"""Deoxycytidine, substituted or not, with a phosphate on its sugar."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:23621", "deoxycytidine phosphate", exact=True, scope="is", within="nucleoside phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphorylated deoxycytidine",
        lambda unit: unit.base == "cytosine" and unit.deoxy,
    )
