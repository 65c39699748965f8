"""A compound with the skeleton of aspartic acid and other groups on it, not a peptide."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import derivative_verdict

# An amide with the amino group of a beta-, gamma- or delta-amino acid, aromatic ones included.
FURTHER_LINKS = tuple(
    f"C(=O)-!@N[#6;!$(C=O)]{'~[#6]' * between}C(=O)[N,O]" for between in (1, 2, 3)
)


@program(
    "CHEBI:22661",
    "aspartic acid derivative",
    exact=True,
    scope="contains",
    screen="[#7]~C(C(~O)~[!#6])CC=O",
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "aspartic acid")
    if found and molecule.anchors(*FURTHER_LINKS).intersection(found.atoms):
        return no("has aspartic acid only in a peptide with another amino acid", found.atoms)
    return found
