"""An N-acetyl amino acid with the D configuration."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:21501",
    "N-acetyl-D-amino acid",
    exact=True,
    scope="is",
    within=("N-acetyl-amino acid", "N-acyl-D-amino acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is a D-amino acid with an N-acetyl group", molecule.verdict("N-acetyl-amino acid").atoms
    )
