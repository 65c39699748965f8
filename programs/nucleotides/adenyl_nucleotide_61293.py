"""A nucleotide whose base is adenine, substituted or not."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program("CHEBI:61293", "adenyl nucleotide", exact=True, scope="is", within="purine nucleotide")
def classify(molecule: Molecule) -> Verdict:
    return pick(nucleotides(molecule), "nucleotide of adenine", lambda unit: unit.base == "adenine")
