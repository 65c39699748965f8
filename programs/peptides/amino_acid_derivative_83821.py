"""A compound that keeps the skeleton of an amino acid of proteins, with other groups on it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import PROTEINOGENIC, derivative_verdict


@program(
    "CHEBI:83821",
    "amino acid derivative",
    exact=False,
    scope="contains",
    screen=("[#7]~CC(~O)~[!#6]"),
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, *PROTEINOGENIC, "ornithine")
