"""A nucleotide whose phosphate closes a ring, on one sugar or between two."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.nucleotides.nucleosides import nucleoside_bridges, nucleotides
from molkind.chem.picking import pick


@program(
    "CHEBI:23447",
    "cyclic nucleotide",
    exact=True,
    scope="is",
    within="nucleotide",
    screen="[CR]O[PR]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        nucleotides(molecule),
        "phosphate that closes a ring on one sugar or between two",
        lambda unit: unit.cyclic or len(nucleoside_bridges(molecule)) > 1,
    )
