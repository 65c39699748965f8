"""A nucleoside phosphorylated at O-3' or O-5'."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleotides
from molkind.chem.picking import pick


@program("CHEBI:36976", "nucleotide", exact=True, scope="is", within="nucleoside phosphate")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "nucleoside phosphorylated at 3' or 5'",
        lambda unit: {3, 5} & set(unit.phosphates),
    )
