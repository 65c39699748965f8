"""A peptide zwitterion of three residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.residues import peptide_verdict


@program(
    "CHEBI:155837", "tripeptide zwitterion", exact=True, scope="is", within="peptide zwitterion"
)
def classify(molecule: Molecule) -> Verdict:
    return peptide_verdict(molecule, 3, 3)
