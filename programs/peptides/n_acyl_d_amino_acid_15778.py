"""A D-alpha-amino acid that is acylated on its alpha nitrogen."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import alpha_verdict


@program("CHEBI:15778", "N-acyl-D-amino acid", exact=True, scope="is", within="N-acyl-amino acid")
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(molecule, "N-acyl alpha-amino acid group", "[NX3]-!@C=O", CARBOXY, "D")
