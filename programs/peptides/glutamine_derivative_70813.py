"""A compound with the whole skeleton of glutamine and other groups on it, other than a peptide."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:70813",
    "glutamine derivative",
    exact=True,
    scope="contains",
    screen="[#7]~CC(~O)~[!#6]",
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "glutamine")
    if found and (atoms := molecule.find("O=CNC(C(=O)O)CCC(=O)N[CX4]C(=O)O")):
        return no("is an N-acyl gamma-glutamyl peptide", atoms)
    return found
