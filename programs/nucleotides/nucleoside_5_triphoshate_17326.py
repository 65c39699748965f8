"""A nucleoside with a triphosphate at O-5' alone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleosides, nucleotide_sugars, nucleotides
from molkind.chem.picking import pick


@program("CHEBI:17326", "nucleoside 5'-triphoshate", exact=True, scope="is", within="nucleotide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "nucleoside with a triphosphate at 5'",
        lambda unit: (
            len(nucleosides(molecule)) == len(unit.phosphates) == 1
            and not nucleotide_sugars(molecule)
            and unit.phosphorus_at(5) == 3
        ),
    )
