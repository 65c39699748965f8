"""A tryptophan derivative with the D configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:47997",
    "D-tryptophan derivative",
    exact=True,
    scope="contains",
    within="tryptophan derivative",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "tryptophan", series="D")
