"""A compound with the skeleton of methionine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import lone_derivative_verdict


@program(
    "CHEBI:25230",
    "methionine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])CCS[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return lone_derivative_verdict(molecule, "methionine")
