"""A sugar joined by its anomeric carbon to thymidine diphosphate, in its ribo or deoxy form."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program("CHEBI:22080", "TDP-sugar", exact=True, scope="is", within="pyrimidine nucleotide-sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "sugar joined to TDP or dTDP",
        lambda bound: bound.carrier in ("TDP", "dTDP"),
    )
