"""An N-acyl amino acid with the L configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import alpha_verdict


@program("CHEBI:21644", "N-acyl-L-amino acid", exact=True, scope="is", within="N-acyl-amino acid")
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(molecule, "alpha-amino acid group", "N", CARBOXY, "L")
