"""A compound with the skeleton of proline and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:26273", "proline derivative", exact=True, scope="contains", screen="N1CCCC1C(~O)~[!#6]"
)
def classify(molecule: Molecule) -> Verdict:
    return derivative_verdict(molecule, "proline")
