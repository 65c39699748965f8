"""A compound with the whole skeleton of cysteine and other groups on it, other than a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.amino_acids import derivative_verdict


@program(
    "CHEBI:23509",
    "cysteine derivative",
    exact=True,
    scope="contains",
    screen="[#7][CX4]C(~O)~[!#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "cysteine")
