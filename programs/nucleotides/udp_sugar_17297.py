"""A sugar joined to UDP."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick


@program("CHEBI:17297", "UDP-sugar", exact=True, scope="is", within="pyrimidine nucleotide-sugar")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotide_sugars(molecule),
        "sugar joined to UDP",
        lambda bound: bound.carrier == "UDP" and bound.locant == bound.sugar.centre,
    )
