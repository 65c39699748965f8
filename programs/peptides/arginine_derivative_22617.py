"""A compound with the skeleton of arginine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import lone_derivative_verdict


@program(
    "CHEBI:22617",
    "arginine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])CCC[#7]~[#6](~[#7])~[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return lone_derivative_verdict(molecule, "arginine")
