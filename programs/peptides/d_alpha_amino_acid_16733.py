"""An alpha-amino acid with the D configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import AMINO, alpha_verdict


@program("CHEBI:16733", "D-alpha-amino acid", exact=True, scope="is", within="alpha-amino acid")
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(molecule, "alpha-amino acid group", AMINO, CARBOXY, "D")
