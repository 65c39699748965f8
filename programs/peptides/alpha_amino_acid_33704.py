"""An amino acid with an amino group on the carbon next to a carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import AMINO, alpha_verdict


@program("CHEBI:33704", "alpha-amino acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    return alpha_verdict(molecule, "alpha-amino acid group", AMINO, CARBOXY)
