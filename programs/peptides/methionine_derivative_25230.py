"""A compound with the whole skeleton of methionine and other groups on it, other than a peptide."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.amino_acids import derivative_verdict
from molkind.chem.peptides import peptides


@program(
    "CHEBI:25230",
    "methionine derivative",
    exact=True,
    scope="contains",
    screen="[#7][CX4]C(~O)~[!#6]",
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "methionine")
    if found and peptides(molecule):
        return no("is a peptide")
    return found
