"""An N-acetyl amino acid with the L configuration."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:21545",
    "N-acetyl-L-amino acid",
    exact=True,
    scope="is",
    within=("N-acetyl-amino acid", "N-acyl-L-amino acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is an L-amino acid with an N-acetyl group", molecule.verdict("N-acetyl-amino acid").atoms
    )
