"""A compound with the skeleton of asparagine and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import derivative_verdict

ASPARAGINE = "[#7]~C(C(~O)~[!#6])CC(=O)N"


@program(
    "CHEBI:22654",
    "asparagine derivative",
    exact=True,
    scope="contains",
    screen=ASPARAGINE,
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "asparagine")
    if found and not molecule.has(ASPARAGINE):
        return no("has a cyclic imide in place of the side chain's amide", found.atoms)
    return found
