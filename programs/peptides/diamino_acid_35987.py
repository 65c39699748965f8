"""An amino acid with two amino groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import count_verdict
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN


@program("CHEBI:35987", "diamino acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    return count_verdict(molecule, 2, "amino group", AMINO_NITROGEN)
