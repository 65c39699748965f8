"""An amino acid with two amino groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.amino_acids import AMINO
from molkind.chem.groups import count_verdict


@program("CHEBI:35987", "diamino acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "amino group", AMINO)
