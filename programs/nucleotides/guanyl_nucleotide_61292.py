"""A nucleotide whose base is guanine, substituted or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program("CHEBI:61292", "guanyl nucleotide", exact=True, scope="is", within="purine nucleotide")
def classify(molecule: Molecule) -> Verdict:
    return pick(nucleotides(molecule), "nucleotide of guanine", lambda unit: unit.base == "guanine")
